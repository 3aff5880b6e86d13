import { createRouter } from '@exaops/router';
import { expect, it } from 'vitest';
import { ablation, casesOf } from '../../../bench/routing-cases.mjs';
import { BUILT_IN } from '../src/built-in.ts';
import { readSkills } from '../src/skills/folders.ts';

const { skills, problems } = await readSkills(BUILT_IN);
const routerWith = (options) => createRouter({ skills, fallback: 'general', ...options });
const plain = (text) =>
  text
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join(' ');

it('loads twelve skills and the general one, of which five may write', () => {
  expect([problems, skills.length]).toEqual([[], 13]);
  expect(skills.filter(({ writes }) => writes).map(({ name }) => name)).toEqual([
    'governor',
    'manager',
    'plan_builder',
    'sre',
    'view_designer',
  ]);
});

it.each(['dev', 'fresh'])('routes nine in ten of the %s queries, none of which it was taught', (set) => {
  const taught = new Set(skills.flatMap(({ examples, keywords }) => [...examples, ...keywords].map(plain)));
  const all = ` ${[...taught].join(' | ')} `;
  const isTaught = (words) => taught.has(words) || (words.split(' ').length > 2 && all.includes(` ${words} `));
  expect(casesOf(set).filter(({ query }) => isTaught(plain(query)))).toEqual([]);
  const { accuracy, calibrationError } = routerWith({}).evaluate(casesOf(set));
  expect(accuracy).toBeGreaterThanOrEqual(0.9);
  expect(calibrationError).toBeLessThan(0.1);
});

it('has for each channel a case that goes wrong without it', () => {
  const rows = ablation(routerWith);
  expect(rows.filter(({ skill, routed, without }) => routed !== skill || without === skill)).toEqual([]);
  expect(rows.map(({ channel }) => channel).sort()).toEqual(Object.keys(routerWith({}).weights()).sort());
});
