import { ExaError, type Invocation, type Operation } from '@exaops/core';
import { z } from 'zod';
import type { Viewer } from '../options.ts';
import { invalid } from '../refuse.ts';
import { isContainer, type Widget } from '../spec/widget.ts';
import { invocationOf } from './invocation.ts';
import { listingOf } from './listing.ts';
import { columnsIn, requirePath, valueAt } from './paths.ts';
import { notBacked, type Reader } from './reader.ts';

const verdictSchema = z.object({ verdict: z.string(), problems: z.array(z.string()) });

/** What can be checked without a read. */
export function checkDeclared(widget: Widget, { executor }: Viewer, since: string): Invocation | undefined {
  if (isContainer(widget)) {
    if (widget.query ?? widget.operation ?? widget.input)
      throw invalid(`A ${widget.kind} has no source.`, "Put the source in a widget whose parent is this one's title.");
    return undefined;
  }
  const invocation = invocationOf(widget, executor, since);
  if (executor.operation(invocation.operation).isBacked === false) throw notBacked(invocation.operation);
  return invocation;
}

async function checkQuery(query: unknown, reader: Reader): Promise<void> {
  const { verdict, problems } = verdictSchema.parse(await reader.run({ operation: 'metrics_check', input: { query } }));
  const hint = reader.viewer.call.origin === 'model' ? ': metrics_list finds the names that exist' : '';
  if (verdict === 'invalid') throw invalid(problems.join(' '), `Mend the query${hint}.`);
  if (verdict === 'unchecked')
    throw new ExaError({
      code: 'unavailable',
      message: `Its query cannot be checked. ${problems.join(' ')}`,
      remedy: 'Until then, use a read such as k8s_capacity.',
    });
}

/** Throws for a path that the output cannot have, and gives those that it may have but now lacks. */
async function absentPaths(
  widget: Widget,
  invocation: Invocation,
  operation: Operation,
  reader: Reader,
): Promise<string[]> {
  if (widget.rows) requirePath(operation, widget.rows);
  const output = await reader.run(invocation);
  const isOfWhole = widget.kind === 'stat' || widget.kind === 'yaml';
  const paths = isOfWhole
    ? columnsIn(widget.value ?? '')
    : columnsIn([widget.columns, widget.label, widget.value].join());
  if (paths.length === 0) return [];
  const { rows, mapping } = isOfWhole
    ? { rows: [output], mapping: undefined }
    : listingOf(widget, operation.name, output);
  const prefix =
    mapping && Array.isArray(valueAt(output, mapping.rows) ?? []) ? `${mapping.rows}.0` : (mapping?.rows ?? '');
  return paths.flatMap(({ path }) => {
    if (rows.some((row) => valueAt(row, path.replace(/\.\*$/, '')) !== undefined)) return [];
    requirePath(operation, `${prefix}.${path}`);
    return rows.length > 0 ? `No row has a value at ${path} now.` : [];
  });
}

/** A button for an object that is not there would fail only when it is needed. */
async function checkSubject({ operation, input: { resource, namespace } }: Invocation, reader: Reader): Promise<[]> {
  if (operation.startsWith('k8s_') && String(resource).includes('/'))
    await reader.run({ operation: 'k8s_describe', input: { resource, namespace } });
  return [];
}

/** Reads a widget's source as its author. Throws if it cannot be drawn, and gives what its author should know. */
async function checkWidget(widget: Widget, reader: Reader): Promise<string[]> {
  const invocation = checkDeclared(widget, reader.viewer, reader.since);
  if (!invocation) return [];
  if (widget.kind === 'action') return checkSubject(invocation, reader);
  if (invocation.operation === 'metrics_query') await checkQuery(invocation.input.query, reader);
  const absent = await absentPaths(widget, invocation, reader.viewer.executor.operation(invocation.operation), reader);
  const reading = await reader.read(widget);
  if (reading.state === 'failed') throw new ExaError(reading.error as ConstructorParameters<typeof ExaError>[0]);
  const { data, empty, gaps } = reading;
  const isOdd = data.kind === 'stat' && (data.value === null || data.detail?.endsWith('series'));
  return [
    ...absent,
    empty ?? [],
    (isOdd && `${data.detail ?? 'It has no value'}.`.replace(/\.+$/, '.')) || [],
    gaps[0]?.reason ?? [],
  ].flat();
}

/** Names every widget that is at fault at once, so that one more try can mend them all. */
export async function checkWidgets(widgets: readonly Widget[], reader: Reader): Promise<string[]> {
  const outcomes = await Promise.allSettled(widgets.map((widget) => checkWidget(widget, reader)));
  const warnings: string[] = [];
  const faults: Array<{ name: string; error: ExaError }> = [];
  for (const [at, outcome] of outcomes.entries()) {
    const name = `Widget ${JSON.stringify(widgets[at]?.title)}`;
    if (outcome.status === 'fulfilled') warnings.push(...outcome.value.map((warning) => `${name}: ${warning}`));
    else if (ExaError.isInstance(outcome.reason)) faults.push({ name, error: outcome.reason });
    else throw outcome.reason;
  }
  if (faults.length === 0) return warnings;
  const isClosed = faults.every(({ error }) => error.code === 'forbidden');
  throw new ExaError({
    code: isClosed ? 'forbidden' : 'invalid_input',
    message: faults.map(({ name, error }) => `${name}: ${error.message} ${error.remedy}`).join('\n'),
    remedy: `Nothing was saved. Mend or leave out ${faults.length > 1 ? 'those widgets' : 'that widget'}, and try again.`,
  });
}
