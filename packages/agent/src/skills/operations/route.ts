import { defineControl, type Operation, type Style, table } from '@exaops/core';
import type { Context } from '@exaops/router';
import { z } from 'zod';
import type { Skills } from '../create-skills.ts';
import { GENERAL } from '../skill.ts';
import { catalogueFor, nameField, percent } from './common.ts';

const BAR = 10;

const routeSchema = z.object({
  skill: z.string(),
  confidence: z.number(),
  reason: z.enum(['scored', 'follow_up', 'abstained']),
  also: z.string().optional(),
  channels: z.record(z.string(), z.record(z.string(), z.number())),
  weights: z.record(z.string(), z.number()),
  alternatives: z.array(z.object({ skill: z.string(), confidence: z.number(), score: z.number() })),
});

function bar(score: number, style: Style): string {
  const filled = Math.ceil(Math.abs(score) * BAR - 0.05);
  const colour = score < 0 ? style.bad : style.good;
  return `${colour('█'.repeat(filled))}${style.dim('·'.repeat(BAR - filled))} ${score.toFixed(2)}`;
}

function presentRoute(route: z.output<typeof routeSchema>, style: Style): string {
  const { skill, confidence, reason, also, channels, weights, alternatives } = route;
  const verdict = {
    scored: `${percent(confidence)} sure`,
    follow_up: 'kept, since this is a follow-up',
    abstained: 'no other skill fits',
  }[reason];
  const head = `${style.strong(skill)}  ${verdict}${also ? `, and ${style.strong(also)} for another part` : ''}`;
  const rivals = alternatives.slice(0, 2);
  const rows = Object.entries(channels).map(([channel, scores]) => [
    channel,
    percent(weights[channel] ?? 0),
    ...[route, ...rivals].map((each) => bar(scores[each.skill] ?? 0, style)),
  ]);
  const header = ['CHANNEL', 'WEIGHT', skill, ...rivals.map((rival) => `${rival.skill} ${percent(rival.confidence)}`)];
  return rows.length > 0 ? `${head}\n\n${table(style, header, rows)}` : head;
}

export const routeOperation = (skills: Skills, situation: () => Context): Operation =>
  defineControl({
    name: 'route',
    description: 'Show which skill a question goes to, and why. It needs no model.',
    input: z.object({
      question: z.string().max(10_000_000).default('').describe('The question, or - for one on each line of stdin.'),
      previous: nameField.optional().describe('The skill that answered the turn before.'),
    }),
    output: routeSchema,
    access: { reach: 'personal' },
    cli: { words: ['route'], args: ['question'], rest: true, lines: true },
    http: { method: 'POST', path: '/route' },
    async run({ question, previous }, call) {
      const { router, named } = await catalogueFor(skills, call);
      const route = router().route(question, { ...situation(), previous: previous && named(previous).name });
      return { ...route, skill: route.skill ?? GENERAL };
    },
    present: presentRoute,
  });
