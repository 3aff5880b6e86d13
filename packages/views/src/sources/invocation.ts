import { didYouMean, ExaError, type Executor, type Invocation, listOf, type Operation } from '@exaops/core';
import { invalid } from '../refuse.ts';
import type { Widget, WidgetKind } from '../spec/widget.ts';
import { METRIC_READS } from './series.ts';

/** The kinds that only some reads can fill. */
export const READS_FOR: Partial<Record<WidgetKind, string[]>> = {
  time_series: [...METRIC_READS, 'serve_requests'],
  topology: ['k8s_graph'],
  node_map: ['k8s_capacity'],
  logs: ['k8s_logs', 'pipeline_logs', 'services_logs'],
  diff: ['why', 'models_diff', 'k8s_compare'],
};

/** What a widget reads if it names nothing. */
export const USUAL_READS: Partial<Record<WidgetKind, string>> = {
  timeline: 'k8s_timeline',
  topology: 'k8s_graph',
  node_map: 'k8s_capacity',
  logs: 'k8s_logs',
  yaml: 'k8s_describe',
  diff: 'why',
};

const isCostly = (operation: Operation): boolean => operation.effect === 'read' && operation.isCostly === true;

export const isSource = (operation: Operation): boolean =>
  operation.effect === 'read' && operation.audience === 'anyone' && !isCostly(operation);

/** A write without a contract picks another at the press, which could be anything. */
const isButton = (operation: Operation): boolean =>
  operation.effect === 'write' &&
  operation.audience === 'anyone' &&
  ['A', 'B'].includes(operation.contract?.tier ?? '');

function operationOf(
  { kind, query, operation: name = query && 'metrics_query' }: Widget,
  executor: Executor,
): Operation {
  const [fits, what] =
    kind === 'action' ? [isButton, 'a write that a button may store'] : [isSource, 'a read that a widget may use'];
  const fitting = executor.operations.filter((each) => fits(each) && (READS_FOR[kind]?.includes(each.name) ?? true));
  const found = fitting.find((each) => each.name === name);
  if (found) return found;
  const names = fitting.map((each) => each.name);
  const examples =
    READS_FOR[kind] ?? (kind === 'action' ? ['k8s_restart', 'k8s_scale'] : ['scan', 'k8s_list', 'metrics_recipe']);
  const remedy = `Give ${kind === 'action' ? '' : 'a PromQL query, or '}an operation such as ${listOf(examples, 'or')} with its input.`;
  if (!name) throw invalid('It has no source.', remedy);
  if (READS_FOR[kind])
    throw invalid(`A ${kind} cannot draw ${name}.`, `Use ${listOf(examples, 'or')}, or another kind.`);
  if (kind !== 'action' && executor.operations.some((each) => each.name === name && isCostly(each)))
    throw invalid(`${name} sends traffic or may cost money, and a widget would repeat it unasked.`, remedy);
  throw invalid(`${name} is not ${what}.`, didYouMean(name, names, remedy));
}

/** What a widget runs, checked. A stored widget is checked again each time, since operations change between releases. */
export function invocationOf(widget: Widget, executor: Executor, since: string): Invocation {
  const { kind, query, input } = widget;
  const { name } = operationOf(widget, executor);
  if (query && name !== 'metrics_query') throw invalid('It has both a query and an operation.', 'Keep one of them.');
  const isMetric = METRIC_READS.includes(name);
  const usual = {
    ...((kind === 'time_series' || name === 'k8s_timeline') && { since }),
    ...(((kind === 'stat' && isMetric) || kind === 'node_map') && { limit: 1000 }),
  };
  const forced = {
    ...(query && { query }),
    // A range's last point may be of a series that has ended, so every other kind reads one moment.
    ...(isMetric && kind !== 'time_series' && { since: undefined }),
    ...(name === 'retrain_status' && { wait: false }),
  };
  try {
    return {
      operation: name,
      input: executor.parse({ operation: name, input: { ...usual, ...input, ...forced } }),
    };
  } catch (error) {
    if (!ExaError.isInstance(error)) throw error;
    throw invalid(`In the input of ${name}, ${error.message}`, error.remedy);
  }
}
