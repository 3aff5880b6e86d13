import type { Gate } from '@exaops/safety';
import { z } from 'zod';
import type { Call } from '../call.ts';
import { defineControl } from '../define-operation.ts';
import type { Examination } from '../doctor.ts';
import type { Operation } from '../operation.ts';
import { momentOf, type Style } from '../style.ts';
import { describePause, pauseSchema } from './pause-operations.ts';

const trustSchema = z.object({
  /** What holds in this process: the lower of `ceiling` and the stored level. */
  level: z.int(),
  ceiling: z.int(),
  /** Absent until an admin has set a level. */
  stored: pauseSchema.extend({ level: z.int() }).optional(),
  /** The categories of finding that level 3 fixes unasked. */
  unattendedCategories: z.array(z.string()),
  twoPerson: z.boolean(),
  /** The pause of all changes, which holds at any level. */
  pause: pauseSchema.optional(),
});
type Trust = z.infer<typeof trustSchema>;

async function trustFor(gate: Gate, call: Call): Promise<Trust> {
  const [{ stored, unattendedCategories, ...trust }, pause] = await Promise.all([gate.trust(call), gate.paused(call)]);
  // A reason is prose about any namespace.
  const shown = <Act extends object>(act: Act | undefined): Act | undefined =>
    act && call.mayRead ? { ...act, reason: undefined } : act;
  return { ...trust, unattendedCategories: [...unattendedCategories], stored: shown(stored), pause: shown(pause) };
}

function meaningOf({ level, unattendedCategories, twoPerson }: Trust): string {
  if (level < 2) return `Level ${level}: no change is allowed.`;
  const unattended = level === 4 ? 'any finding' : unattendedCategories.join(', ');
  const exception = level > 2 && unattended ? `, except the monitor's fixes of tier A for ${unattended}` : '';
  return `Level ${level}: every change waits for ${twoPerson ? "a second person's yes" : 'a yes'}${exception}.`;
}

const describeStored = ({ level, by, at, reason }: NonNullable<Trust['stored']>): string =>
  `${by} set it to ${level} at ${momentOf(at)} UTC${reason ? `: ${reason}` : '.'}`;

const raising = (level: number) => ({ operation: 'trust_set', input: { level } });

function present(trust: Trust, style: Style): string {
  const { level, ceiling, stored, pause } = trust;
  const line = (label: string, text: string): string => style.paragraph(`  ${style.dim(label.padEnd(9))}`, text);
  return [
    meaningOf(trust),
    ...(stored ? [line('Stored', describeStored(stored))] : []),
    line('Ceiling', `${ceiling}, from EXA_TRUST_LEVEL.`),
    ...(level < ceiling ? [line('Raise', style.code(style.command(raising(ceiling))))] : []),
    ...(pause ? [style.warn(describePause(pause))] : []),
  ].join('\n');
}

const show = defineControl({
  name: 'trust',
  description: 'Show the trust level: what Exa may change, and whether it asks first.',
  input: z.object({}),
  output: trustSchema,
  access: { reach: 'reviewed' },
  cli: { words: ['trust'], aliases: [['trust', 'show']] },
  http: { method: 'GET', path: '/trust' },
  run: async (_input, call, executor) => trustFor(await executor.gate(), call),
  present,
});

const set = defineControl({
  name: 'trust_set',
  description: 'Set the trust level of all processes, up to the ceiling that EXA_TRUST_LEVEL gives.',
  input: z.object({
    level: z
      .int()
      .min(0)
      .max(4)
      .describe('0 observes, 1 suggests, 2 asks, 3 fixes some categories unasked, and 4 all that may run unattended.'),
    from: z
      .int()
      .min(0)
      .max(4)
      .optional()
      .describe('The level that you last saw. If another holds now, nothing is set.'),
    reason: z.string().max(1000).optional().describe('Why, for the others and the audit log.'),
  }),
  output: trustSchema,
  access: { reach: 'shared', standing: 'operators' },
  cli: { words: ['trust', 'set'], args: ['level'] },
  http: { method: 'POST', path: '/trust' },
  async run({ level, ...options }, call, executor) {
    const gate = await executor.gate();
    await gate.setTrust(level, call, options);
    return trustFor(gate, call);
  },
  present,
});

export const trustOperations: readonly Operation[] = [show, set];

/** Shows in `exa doctor` the level that holds, and who keeps it below the setting. */
export function trustExamination(gate: () => Promise<Gate>): Examination {
  return {
    name: 'Trust',
    async run(call) {
      const trust = await trustFor(await gate(), call);
      const { level, ceiling, stored } = trust;
      const check = { name: 'Trust', detail: meaningOf(trust) };
      if (!stored || level === ceiling) return [{ ...check, status: 'ok' }];
      const remedy = `EXA_TRUST_LEVEL allows up to ${ceiling}: ${call.command(raising(ceiling))}`;
      return [{ ...check, status: 'warning', detail: `${check.detail} ${describeStored(stored)}`, remedy }];
    },
  };
}
