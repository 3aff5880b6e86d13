import { count, defineControl, type Operation, table } from '@exaops/core';
import { z } from 'zod';
import type { Skills } from '../create-skills.ts';
import { GENERAL } from '../skill.ts';
import { DAY_MS, forgetLearning, KEPT_DAYS } from '../turn-log.ts';
import { nameField, percent, requireAdmin } from './common.ts';

export const correctOperation = (skills: Skills): Operation =>
  defineControl({
    name: 'skills_correct',
    description: 'Say which skill a question should go to. The router learns at every third correction.',
    input: z.object({
      skill: nameField.describe('The right skill.'),
      question: z.string().trim().min(1).max(20_000).describe('The question.'),
    }),
    output: z.object({ before: z.string(), after: z.string(), skill: z.string(), waiting: z.int() }),
    access: { reach: 'shared' },
    cli: { words: ['skills', 'correct'], args: ['skill', 'question'], rest: true },
    http: { method: 'POST', path: '/route/corrections' },
    async run({ skill, question: typed }, call) {
      requireAdmin(skills, call);
      const question = call.redact(typed);
      const { router, named } = await skills.current(call.tenant);
      const { skill: before = GENERAL, confidence } = router().route(question);
      const overriddenTo = named(skill).name === before ? undefined : skill;
      await skills.log(call, {
        question,
        routed: before,
        reason: 'corrected',
        confidence,
        overriddenTo,
        tools: [],
      });
      await skills.learn(call.tenant);
      const learnt = await skills.current(call.tenant);
      const waiting = learnt.state?.waiting.lessons.filter(({ not }) => not).length ?? 0;
      return { skill, before, after: learnt.router().route(question).skill ?? GENERAL, waiting };
    },
    present({ skill, before, after, waiting }) {
      if (after === skill) return `It ${before === skill ? 'already' : 'now'} goes to ${skill}.`;
      const next =
        waiting > 0
          ? `The router learns after ${count(3 - waiting, 'more correction')}.`
          : `Correct more questions like it, or add it to the examples of ${skill}.`;
      return `Noted. It still goes to ${after}. ${next}`;
    },
  });

export const forgetOperation = (skills: Skills): Operation =>
  defineControl({
    name: 'skills_forget',
    description: 'Drop all that the router has learnt, or is about to.',
    input: z.object({}),
    output: z.object({ lessons: z.int() }),
    access: { reach: 'shared' },
    audit: ({ lessons }) => `Drop the router's weights and ${count(lessons, 'lesson')}`,
    cli: { words: ['skills', 'forget'] },
    http: { method: 'POST', path: '/route/forget' },
    async run(_input, call) {
      requireAdmin(skills, call);
      const { state } = await skills.current(call.tenant);
      await forgetLearning(await skills.db(), call.tenant);
      return { lessons: state?.lessons.length ?? 0 };
    },
    present: ({ lessons }) => `Forgot ${count(lessons, 'lesson')}. The channels have their default weights.`,
  });

const usageSchema = z.object({
  days: z.int(),
  turns: z.int(),
  abstained: z.int(),
  /** The turns whose skill the router chose, and how many of those the model then took to another. */
  routed: z.object({ turns: z.int(), overridden: z.int() }),
  skills: z.array(z.object({ skill: z.string(), turns: z.int(), overridden: z.int(), confidence: z.number() })),
  moves: z.array(z.object({ kind: z.enum(['override', 'handoff']), from: z.string(), to: z.string(), turns: z.int() })),
  weights: z.record(z.string(), z.number()),
});
type Usage = z.output<typeof usageSchema>;

export const usageOperation = (skills: Skills): Operation =>
  defineControl({
    name: 'skills_usage',
    description: "Show where questions went, how often that was overridden, and the channels' learnt weights.",
    input: z.object({ days: z.int().min(1).max(KEPT_DAYS).default(7).describe('How far back.') }),
    output: usageSchema,
    access: { reach: 'shared' },
    cli: { words: ['skills', 'usage'] },
    http: { method: 'GET', path: '/analytics/routing' },
    async run({ days }, { tenant }) {
      const { router } = await skills.current(tenant);
      const columns = ['routed', 'reason', 'overridden_to', 'handed_to'] as const;
      const groups = await (await skills.db())
        .selectFrom('exa_routing_turns')
        .select(columns)
        .select(({ fn }) => [fn.countAll().as('turns'), fn.sum('confidence').as('confidence')])
        .where('tenant', '=', tenant)
        .where('at', '>=', new Date(Date.now() - days * DAY_MS).toISOString())
        .groupBy(columns)
        .execute();
      const bySkill = new Map<string, Usage['skills'][number]>();
      const moves = new Map<string, Usage['moves'][number]>();
      const usage = { days, turns: 0, abstained: 0, routed: { turns: 0, overridden: 0 } };
      for (const { routed: skill, reason, overridden_to: overriddenTo, handed_to: handedTo, ...sums } of groups) {
        const turns = Number(sums.turns);
        const row = bySkill.get(skill) ?? { skill, turns: 0, overridden: 0, confidence: 0 };
        const confidence = (row.confidence * row.turns + Number(sums.confidence)) / (row.turns + turns);
        bySkill.set(skill, {
          skill,
          confidence,
          turns: row.turns + turns,
          overridden: row.overridden + (overriddenTo ? turns : 0),
        });
        usage.turns += turns;
        if (reason === 'abstained') usage.abstained += turns;
        // A person chose a pinned skill, and an admin's correction is no turn.
        if (reason !== 'pinned' && reason !== 'corrected') {
          usage.routed.turns += turns;
          if (overriddenTo) usage.routed.overridden += turns;
        }
        for (const [kind, from, to] of [
          ['override', skill, overriddenTo],
          ['handoff', overriddenTo ?? skill, handedTo],
        ] as const) {
          const key = `${kind} ${from} ${to}`;
          if (to) moves.set(key, { kind, from, to, turns: turns + (moves.get(key)?.turns ?? 0) });
        }
      }
      const mostFirst = (a: { turns: number }, b: { turns: number }): number => b.turns - a.turns;
      return {
        ...usage,
        skills: [...bySkill.values()].sort(mostFirst),
        moves: [...moves.values()].sort(mostFirst),
        weights: router().weights(),
      };
    },
    present: ({ days, turns, abstained, skills: rows, moves, weights }, style) =>
      [
        `${count(turns, 'question')} in ${count(days, 'day')}. The router abstained on ${abstained}.`,
        rows.length > 0 &&
          table(
            style,
            ['SKILL', 'QUESTIONS', 'OVERRIDDEN', 'CONFIDENCE'],
            rows.map((row) => [row.skill, `${row.turns}`, `${row.overridden}`, percent(row.confidence)]),
          ),
        moves.length > 0 &&
          table(
            style,
            ['MOVE', 'FROM', 'TO', 'QUESTIONS'],
            moves.map((move) => [move.kind, move.from, move.to, `${move.turns}`]),
          ),
        table(
          style,
          ['CHANNEL', 'WEIGHT'],
          Object.entries(weights).map(([channel, weight]) => [channel, weight.toFixed(3)]),
        ),
      ]
        .filter(Boolean)
        .join('\n\n'),
  });
