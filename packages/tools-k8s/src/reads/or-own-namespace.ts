import { type Call, ExaError, type Operation } from '@exaops/core';
import { z } from 'zod';
import type { Kubernetes } from '../kubernetes.ts';

const onlyField = z.string().optional().describe('Present if all namespaces were refused, and this one was read.');

/** A read of all namespaces that the cluster refuses is made in the context's namespace, and says so. */
export function orOwnNamespace(kubernetes: Kubernetes, read: Operation): Operation {
  if (read.effect !== 'read') return read;
  return {
    ...read,
    output: (read.output as z.ZodObject).safeExtend({ onlyNamespace: onlyField }),
    run: (input: unknown, call: Call) =>
      read.run(input, call).catch(async (refusal) => {
        const asked = input as { namespace?: string; resource?: string };
        if (!ExaError.isInstance(refusal) || refusal.code !== 'forbidden' || asked.namespace || asked.resource)
          throw refusal;
        const { namespace } = await kubernetes.source();
        const output = await read.run({ ...asked, namespace }, call).catch(() => Promise.reject(refusal));
        return { ...(output as object), onlyNamespace: namespace };
      }),
    present(output, style) {
      const { onlyNamespace } = output as { onlyNamespace?: string };
      const note = `Only namespace ${onlyNamespace} was read, since you may not read them all.`;
      return [read.present(output, style), ...(onlyNamespace ? [style.warn(note)] : [])].join('\n');
    },
  };
}
