import { defineControl, type Operation } from '@exaops/core';
import { z } from 'zod';
import type { Memories } from '../create-memories.ts';
import { limitField, memoryWords, requireOn } from './common.ts';

const patternSchema = z.object({
  signature: z.string(),
  target: z.string(),
  /** Of its latest incident. */
  text: z.string(),
  occurrences: z.int(),
  /** `HH:MM` in UTC, if it usually begins within an hour after that. */
  timeOfDay: z.string().optional(),
});

export const patternsOperation = (memories: Memories): Operation =>
  defineControl({
    name: 'recall_patterns',
    description: 'List the recurring faults of the last 30 days, commonest first.',
    audience: 'anyone',
    isBacked: memories.isOn,
    input: z.object({ limit: limitField(10, 200) }),
    output: z.object({ patterns: z.array(patternSchema), total: z.int() }),
    access: { reach: 'personal' },
    cli: { words: memoryWords('patterns') },
    http: { method: 'GET', path: '/memory/patterns' },
    run: ({ limit }, call) =>
      memories.use(call, async (mine) => {
        requireOn(memories);
        // An incident with no target holds for all.
        const here = ['', ...memories.targetsOf(call)];
        const all = (await mine.patterns()).filter(({ target }) => here.includes(target));
        if (call.mayRead) call.report({ type: 'notice', message: "Your rights leave out the team's incidents." });
        return { patterns: all.slice(0, limit), total: all.length };
      }),
    present({ patterns, total }, style) {
      if (total === 0) return 'No fault is on record three times in the last 30 days.';
      const parts = patterns.map(({ occurrences, timeOfDay, text }) => {
        const when = timeOfDay ? `, mostly in the hour from ${timeOfDay} UTC` : '';
        return `${style.strong(`${occurrences} times`)}${when}\n${style.paragraph('  ', text)}`;
      });
      const more = total > patterns.length ? [style.dim(`There are ${total} in all: raise --limit.`)] : [];
      return [...parts, ...more].join('\n\n');
    },
  });
