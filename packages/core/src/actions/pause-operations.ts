import type { Gate, Pause } from '@exaops/safety';
import { z } from 'zod';
import type { Call } from '../call.ts';
import { defineControl } from '../define-operation.ts';
import type { Examination } from '../doctor.ts';
import type { Operation } from '../operation.ts';
import { momentOf } from '../style.ts';

const RESUME = { operation: 'actions_resume', input: {} };

export const pauseSchema = z.object({ by: z.string(), at: z.string(), reason: z.string().optional() });

export function describePause({ by, at, reason }: Pause): string {
  return `All changes are paused, by ${by} since ${momentOf(at)} UTC${reason ? `: ${reason}` : '.'}`;
}

/** The reason may name any namespace, so it is told to one caller and stays out of the action, which others read. */
export async function tellWhyPaused(gate: Gate, call: Call): Promise<void> {
  const paused = call.mayRead ? undefined : await gate.paused(call);
  if (paused?.reason) call.report({ type: 'notice', message: describePause(paused) });
}

const pause = defineControl({
  name: 'actions_pause',
  description: 'Stop every change from starting, in all processes, until it is resumed.',
  input: z.object({ reason: z.string().max(1000).optional().describe('Why, for whoever is refused.') }),
  output: z.object({ pause: pauseSchema }),
  access: { reach: 'shared' },
  cli: { words: ['actions', 'pause'] },
  http: { method: 'POST', path: '/actions/pause' },
  run: async ({ reason }, call, executor) => ({ pause: await (await executor.gate()).pause(call, reason) }),
  present: ({ pause }, style) => `${describePause(pause)}\n  Resume   ${style.code(style.command(RESUME))}`,
});

const resume = defineControl({
  name: 'actions_resume',
  description: 'Allow changes again after a pause.',
  input: z.object({}),
  output: z.object({ wasPaused: z.boolean() }),
  access: { reach: 'shared' },
  cli: { words: ['actions', 'resume'] },
  http: { method: 'POST', path: '/actions/resume' },
  run: async (_input, call, executor) => ({ wasPaused: await (await executor.gate()).resume(call) }),
  present: ({ wasPaused }) => (wasPaused ? 'Changes are allowed again.' : 'Changes were not paused.'),
});

export const pauseOperations: readonly Operation[] = [pause, resume];

/** Shows the kill switch in `exa doctor`, while it is on. */
export function pauseExamination(gate: () => Promise<Gate>): Examination {
  return {
    name: 'Changes',
    async run(call) {
      const paused = await (await gate()).paused(call);
      if (!paused) return [];
      return [
        {
          name: 'Changes',
          status: 'warning',
          detail: describePause(paused),
          remedy: `Resume with: ${call.command(RESUME)}`,
        },
      ];
    },
  };
}
