import type { IncidentsOptions } from '@exaops/agent';
import { ExaError, type Executor, type Finding, type Invocation } from '@exaops/core';
import type { Action } from '@exaops/safety';

/** The read that finds the faults of what a write would change, if a scanner knows such things. */
function lookAt({ name, input }: Action): Invocation | undefined {
  const { resource, namespace, model } = Object(input);
  if (model) return { operation: 'diagnose', input: { model } };
  if (resource && name.startsWith('k8s_') && !/cordon|drain|argo/.test(name))
    return { operation: 'why', input: { resource, namespace } };
  return resource || name === 'k8s_apply' ? { operation: 'scan', input: { namespace } } : undefined;
}

export function connectFindings(executor: () => Executor): IncidentsOptions['findingsAround'] {
  return async (action, { principal, tenant, signal }) => {
    const look = lookAt(action);
    if (!look) return [];
    try {
      return ((await executor().run(look, { principal, tenant, signal })) as { findings: Finding[] }).findings;
    } catch (error) {
      // What does not exist yet has no fault.
      if (ExaError.isInstance(error) && error.code === 'not_found') return [];
      throw error;
    }
  };
}
