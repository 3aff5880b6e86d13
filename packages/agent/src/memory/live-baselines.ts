import { type Call, ExaError, type Executor, type Invocation, plainStyle } from '@exaops/core';
import { z } from 'zod';

/** A read of what is normal now. It has its result as text, or why there is none. */
export const liveBaselineSchema = z.object({ command: z.string(), text: z.string(), isError: z.boolean() });
type LiveBaseline = z.output<typeof liveBaselineSchema>;

export interface Subject {
  kind?: string | undefined;
  namespace?: string | undefined;
  name: string;
}

/** Where each baseline is kept. A bare name is taken for a model's. */
function pointersTo({ kind, namespace, name }: Subject): Invocation[] {
  if (!namespace && kind && kind.toLowerCase() !== 'model') return [];
  if (!namespace)
    return ['drift_status', 'drift_input', 'models_cost', 'slo_status'].map((operation) => ({
      operation,
      input: { model: name },
    }));
  return [
    { operation: 'metrics_baseline', input: { workload: name, namespace } },
    ...[...new Set([kind?.toLowerCase() ?? 'deployment', 'service'])].map((holder) => ({
      operation: 'slo_status',
      input: { resource: `${holder}/${name}`, namespace },
    })),
  ];
}

/** Memory would go stale, so it points to these and copies none. Each is read with the caller's own rights. */
export async function liveBaselines(subject: Subject, call: Call, executor: Executor): Promise<LiveBaseline[]> {
  const { principal, tenant, origin, signal } = call;
  async function read(invocation: Invocation): Promise<LiveBaseline | []> {
    const operation = executor.operations.find(({ name }) => name === invocation.operation);
    if (!operation || operation.isBacked === false) return [];
    const command = executor.command(invocation);
    try {
      const output = await executor.run(invocation, { principal, tenant, origin, signal });
      if (Object(output).total === 0) return [];
      return { command, text: operation.present(output, plainStyle(executor.command)), isError: false };
    } catch (error) {
      if (!ExaError.isInstance(error) || signal.aborted) throw error;
      // Most things have no objective.
      if (error.code === 'not_found' && operation.name === 'slo_status') return [];
      return { command, text: `${error.message} ${error.remedy}`, isError: true };
    }
  }
  const all = (await Promise.all(pointersTo(subject).map(read))).flat();
  return all.filter(({ text }, at) => all.findIndex((each) => each.text === text) === at);
}
