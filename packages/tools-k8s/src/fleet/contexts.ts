import {
  type Call,
  didYouMean,
  ExaError,
  type Invocation,
  listOf,
  type Style,
  toExaError,
  unlessAborted,
} from '@exaops/core';
import pLimit from 'p-limit';
import { z } from 'zod';
import { kubeconfigFiles } from '../access/find-connection.ts';
import { readKubeconfig } from '../access/kubeconfig.ts';
import { createKubernetes, type Kubernetes } from '../kubernetes.ts';

export const contextsField = z
  .string()
  .max(5000)
  .optional()
  .describe('Kubeconfig contexts, with commas between. Default: all.');

export const fleetFields = {
  contexts: contextsField,
  deadline: z.int().min(1).max(600).default(45).describe('The seconds that each cluster is given.'),
};

export type Selection = Partial<z.infer<z.ZodObject<typeof fleetFields>>>;

/** Why one context has no result. */
const failureSchema = z.object({ code: z.string(), message: z.string(), remedy: z.string() });

export interface Outcome<Output> {
  context: string;
  output?: Output | undefined;
  error?: z.infer<typeof failureSchema> | undefined;
}

export function resultsOf<Output>(output: z.ZodType<Output, Output>): z.ZodType<Outcome<Output>[], Outcome<Output>[]> {
  return z.array(z.object({ context: z.string(), output: output.optional(), error: failureSchema.optional() }));
}

/** A scan holds a whole cluster in memory. */
const CONCURRENT_CLUSTERS = 4;

async function contextsOf({ options, cluster }: Kubernetes): Promise<{ names: string[]; current: string | undefined }> {
  if (options.from)
    throw new ExaError({ code: 'invalid_input', message: 'A dump is not a fleet.', remedy: 'Leave out --from.' });
  const { candidates, paths } = kubeconfigFiles(options.kubeconfig);
  const files = await Promise.all(paths.map(readKubeconfig));
  const names = [...new Set(files.flatMap(({ contexts = [] }) => contexts.map(({ name }) => name)))];
  // The kubeconfig's current context may have been switched since this process chose its own.
  const current = await cluster().then(
    ({ connection }) => connection.name,
    () => undefined,
  );
  if (names.length > 0) return { names, current };
  throw new ExaError({
    code: 'not_configured',
    message: `There are no contexts in ${listOf(candidates, 'or')}.`,
    remedy: 'Set KUBECONFIG to one or more kubeconfigs that name the clusters.',
  });
}

function chosenFrom(names: readonly string[], contexts = ''): readonly string[] {
  const asked = [...new Set(contexts.split(',').flatMap((name) => name.trim() || []))];
  if (asked.length === 0 || (contexts === 'all' && !names.includes('all'))) return names;
  const unknown = asked.find((name) => !names.includes(name));
  if (unknown === undefined) return asked;
  const remedy = didYouMean(unknown, names, `There is ${listOf(names.slice(0, 20))}.`);
  throw new ExaError({ code: 'invalid_input', message: `There is no context ${JSON.stringify(unknown)}.`, remedy });
}

/** A way of printing commands that points each at one context. */
export function inContext(command: Style['command'], context: string): Style['command'] {
  return (invocation: Invocation) => command({ ...invocation, flags: { '--kube-context': context } });
}

/** Does the same work in each context. One that fails or stalls holds up no other. */
export async function acrossContexts<Output>(
  kubernetes: Kubernetes,
  { contexts, deadline = fleetFields.deadline.parse(undefined) }: Selection,
  call: Call,
  work: (member: Kubernetes, call: Call, isCurrent: boolean) => Promise<Output>,
): Promise<Outcome<Output>[]> {
  const { names, current } = await contextsOf(kubernetes);
  const chosen = chosenFrom(names, contexts);
  let done = 0;
  return pLimit(CONCURRENT_CLUSTERS).map(chosen, async (context) => {
    call.signal.throwIfAborted();
    call.report({ type: 'progress', message: `Reading ${context}; ${done} of ${chosen.length} done.` });
    const isCurrent = context === current;
    // The configured Prometheus, and its token, belong to the current cluster alone. That one may also have a cache.
    const prometheus = { objectives: kubernetes.metrics.objectives };
    const member = isCurrent ? kubernetes : createKubernetes({ ...kubernetes.options, context, prometheus });
    const overdue = new AbortController();
    const timer = setTimeout(() => overdue.abort(), deadline * 1000);
    const signal = AbortSignal.any([call.signal, overdue.signal]);
    try {
      const own = {
        ...call,
        signal,
        target: await member.target(),
        command: inContext(call.command, context),
        report() {},
      };
      return { context, output: await unlessAborted(work(member, own, isCurrent), signal) };
    } catch (error) {
      call.signal.throwIfAborted();
      const late = {
        code: 'unavailable',
        message: `It gave no answer in ${deadline} s.`,
        remedy: 'Check its network and its sign-in, or ask it alone with --kube-context.',
      };
      return { context, error: overdue.signal.aborted ? late : toExaError(error).toJSON() };
    } finally {
      clearTimeout(timer);
      // Also ends the lists that were still running beside one that failed.
      overdue.abort();
      if (!isCurrent) await member.close();
      done++;
    }
  });
}

export const anyFailed = ({ results }: { results: ReadonlyArray<Outcome<unknown>> }): boolean =>
  results.some(({ error }) => error);

export function presentFailure({ context, error }: Outcome<unknown>, style: Style): string[] {
  return error ? [style.paragraph(`${style.bad(context)}: `, `${error.message} ${error.remedy}`)] : [];
}
