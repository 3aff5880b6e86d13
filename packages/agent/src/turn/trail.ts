import { type Call, type Finding, findingSchema } from '@exaops/core';
import { z } from 'zod';
import { CHARACTERS_PER_TOKEN, withinBudget } from './budget.ts';

export const viewRefSchema = z.object({ id: z.string(), title: z.string(), version: z.int() });

const stepSchema = z.object({
  operation: z.string(),
  /** Absent if the model's input was refused. */
  command: z.string().optional(),
  isError: z.boolean(),
  /** As the model was given it. */
  result: z.string(),
  /** True if plain code ran it, before the model's first call. */
  opens: z.boolean().optional(),
});

export const trailSchema = z.object({
  /** The calls, in the order in which they began. */
  steps: z.array(stepSchema),
  /** The first of the faults that plain code found before the model's first call, and how many there were. */
  evidence: z.object({ findings: z.array(findingSchema), total: z.int() }),
  /** The dashboards that its calls made, changed or opened, each at its highest version. */
  views: z.array(viewRefSchema),
  notices: z.array(z.string()),
});

type Shown = z.output<typeof trailSchema>;

const MOST_FINDINGS = 10;
/** Once a turn's results have taken this much, the later ones are kept short. */
const ALL_RESULTS_CHARACTERS = 48_000;
const SHORT_RESULT_TOKENS = 100;

/** What a turn shows beside its words. Each part is reported as it happens, and kept for the answer and the journal. */
export interface Trail {
  readonly shown: Shown;
  /** Reports an event, and keeps it if it is a notice. */
  report: Call['report'];
  beginStep(operation: string): { announce(command: string): void; end(result: string, isError: boolean): void };
  /** The steps between these two are plain code's. */
  beginOpening(): void;
  startFrom(faults: readonly Finding[]): void;
  addView(view: Shown['views'][number]): void;
}

export function createTrail(report: Call['report']): Trail {
  const shown: Shown = { steps: [], evidence: { findings: [], total: 0 }, views: [], notices: [] };
  let room = ALL_RESULTS_CHARACTERS;
  let isOpening = false;
  return {
    shown,
    report(event) {
      if (event.type === 'notice' && !shown.notices.includes(event.message)) shown.notices.push(event.message);
      report(event);
    },
    beginStep(operation) {
      const own: Shown['steps'][number] = { operation, isError: true, result: 'The turn ended before this call did.' };
      if (isOpening) own.opens = true;
      const step = shown.steps.push(own) - 1;
      return {
        announce(command) {
          own.command = command;
          report({ type: 'tool', operation, command, step });
        },
        end(whole, isError) {
          const tokens = Math.max(room / CHARACTERS_PER_TOKEN, SHORT_RESULT_TOKENS);
          Object.assign(own, { isError, result: withinBudget(whole, tokens, 'The model had these. Run the command') });
          room -= own.result.length;
          report({ type: 'step', step, ...own });
        },
      };
    },
    beginOpening() {
      isOpening = true;
    },
    startFrom(faults) {
      isOpening = false;
      const distinct = [...new Map(faults.map((fault) => [fault.id, fault])).values()];
      shown.evidence = { findings: distinct.slice(0, MOST_FINDINGS), total: distinct.length };
      if (distinct.length > 0) report({ type: 'evidence', ...shown.evidence });
    },
    addView(view) {
      const known = shown.views.find(({ id }) => id === view.id);
      if (!known) shown.views.push(view);
      else if (view.version > known.version) Object.assign(known, view);
    },
  };
}
