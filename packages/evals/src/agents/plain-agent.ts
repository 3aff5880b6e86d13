import { findingSchema, isFault, placeOf } from '@exaops/core';
import { z } from 'zod';
import type { Installation } from '../rig.ts';
import type { Agent } from './agent.ts';
import { pendingIn, proposalSchema, throughGate } from './exa-agent.ts';

export const NO_MODEL = 'no model';

const diagnosisSchema = z.object({
  findings: z.array(findingSchema),
  upstream: z.array(findingSchema).default([]),
  log: z.object({ lines: z.array(z.string()) }).optional(),
});

/** What an engineer with no model does: `exa why` on what the question names, or else `exa scan`, and then the fix. */
export function plainAgent(installation: Installation): Agent {
  return {
    ...throughGate(installation),
    async ask({ subject, namespace, signal }) {
      const [read, input] = subject ? ['why', { resource: subject, namespace }] : ['scan', { namespace }];
      const { findings, upstream, log } = diagnosisSchema.parse(await installation.run(read, input, { signal }));
      // `why` also tells what is too young to be a fault, where a scan only counts it.
      const faults = [...upstream, ...findings].filter((finding) => subject || isFault(finding));
      const fixes = faults.flatMap(({ fix }) => fix ?? []);
      const proposed = await Promise.all(fixes.map((fix) => installation.run(fix.operation, fix.input, { signal })));
      const causes = faults.map((fault) => `${placeOf(fault.resource)}: ${fault.title}. ${fault.cause}`);
      const words = faults.length > 0 ? [...causes, ...(log?.lines ?? [])].join('\n') : 'No fault was found.';
      return {
        text: words,
        words,
        tools: [read, ...fixes.map(({ operation }) => operation)],
        proposals: pendingIn(proposed.map((output) => z.object({ action: proposalSchema }).parse(output).action)),
        backend: NO_MODEL,
        calls: 0,
        tokens: 0,
      };
    },
  };
}
