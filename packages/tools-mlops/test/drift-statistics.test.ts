import fc from 'fast-check';
import { probit, sum } from 'simple-statistics';
import { expect, it } from 'vitest';
import { profileOf, shiftOf, tallyOf } from '../src/drift/distribution.ts';
import { hasDrifted, judge } from '../src/drift/judge.ts';
import { rowsSinceChange } from '../src/drift/last-change.ts';
import { seeded, times } from './drift-data.ts';

const SHAPES = {
  normal: (u) => probit(u),
  uniform: (u) => u,
  exponential: (u) => -Math.log(u),
  lognormal: (u) => Math.exp(probit(u)),
  'two peaks': (u) => (u < 0.5 ? probit(2 * u) : 8 + probit(2 * u - 1)),
  'mostly zero': (u) => (u < 0.8 ? 0 : -Math.log((u - 0.8) / 0.2)),
  counts: (u) => Math.floor(-2 * Math.log(u)),
  'rare ones': (u) => Number(u < 0.03),
  'three classes': (u) => (u < 0.7 ? 'cat' : u < 0.95 ? 'dog' : 'fox'),
  'a long tail of classes': (u) => `city ${Math.floor(200 ** u)}`,
  'forty even classes': (u) => `shop ${Math.floor(40 * u)}`,
};

function verdictOf(pairs) {
  const columns = pairs.map(([before, after], index) => {
    const base = profileOf(before);
    return { name: `feature${index}`, base, live: tallyOf(after, base) };
  });
  return judge({ size: pairs[0][1].length, lastAt: undefined, columns }, { now: 0, staleMs: 1 }, '');
}

const random = seeded(1);
const draw = (shape, size) => times(size, () => shape(random()));
const alarms = (trials, pairs) => times(trials, () => verdictOf(pairs())).filter(hasDrifted).length;

it.each([
  [30, 30],
  [30, 200],
  [100, 100],
  [500, 30],
  [500, 100],
  [1000, 200],
])('seldom raises a false alarm with a baseline of %i and a window of %i', (before, after) => {
  const raised = Object.values(SHAPES).map((shape) => alarms(200, () => [[draw(shape, before), draw(shape, after)]]));
  expect(sum(raised) / (200 * raised.length)).toBeLessThanOrEqual(0.005);
  expect(Math.max(...raised) / 200).toBeLessThanOrEqual(0.02);
});

it('is no more often wrong with 55 features at once', () => {
  const shapes = times(5, () => Object.values(SHAPES)).flat();
  const raised = alarms(200, () => shapes.map((shape) => [draw(shape, 500), draw(shape, 100)]));
  expect(raised).toBeLessThanOrEqual(2);
});

it.each([
  ['a shift of 1.9 sigma', SHAPES.normal, (u) => 1.9 + probit(u), 200],
  ['a shift of 1 sigma', SHAPES.normal, (u) => 1 + probit(u), 195],
  ['twice the spread', SHAPES.normal, (u) => 2 * probit(u), 180],
  ['half the spread', SHAPES.normal, (u) => probit(u) / 2, 190],
  ['two peaks with the same mean and spread', SHAPES.normal, (u) => (u < 0.5 ? -1 : 1) + (random() - 0.5) / 2, 200],
  ['one answer for everything', SHAPES.normal, () => 0, 200],
  ['a class that doubles', SHAPES['three classes'], (u) => (u < 0.4 ? 'cat' : u < 0.95 ? 'dog' : 'fox'), 190],
  ['a third of the cells empty', SHAPES.normal, (u) => (random() < 0.33 ? null : probit(u)), 200],
])('catches %s, which z misses', (_, before, after, least) => {
  const caught = alarms(200, () => [[draw(before, 500), draw(after, 100)]]);
  expect(caught).toBeGreaterThanOrEqual(least);
});

it('takes z against the spread of the population, with its thresholds at 2 and 3', () => {
  const before = times(100, (index) => (index % 2 ? 9 : 11));
  const at = (shift) => verdictOf([[before, before.map((value) => value + shift)]]).columns[0];
  expect([0, 2, 2.5, -3].map(at)).toMatchObject([
    { z: 0, psi: 0, status: 'ok' },
    { z: 2, status: 'warning' },
    { z: 2.5, status: 'warning' },
    { z: 3, status: 'critical' },
  ]);
});

it('judges a baseline with no spread by its distribution', () => {
  const at = (value) => verdictOf([[times(50, () => 0.1), times(50, () => value)]]).columns[0];
  expect([0.1, 0.09, 0.11].map(at)).toMatchObject([
    { z: undefined, status: 'ok' },
    { z: undefined, status: 'critical' },
    { z: undefined, status: 'critical' },
  ]);
});

it('counts each value once, gives only finite figures, and finds no drift from itself', () => {
  const values = fc.array(
    fc.oneof(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.nat(3), fc.constantFrom('a', null)),
    { minLength: 30, maxLength: 80 },
  );
  fc.assert(
    fc.property(values, values, (before, after) => {
      const base = profileOf(before);
      const live = tallyOf(after, base);
      expect(sum(live.counts)).toBe(after.length);
      const { z = 0, psi } = shiftOf(base, live);
      expect([z, psi].every(Number.isFinite)).toBe(true);
      expect(shiftOf(base, tallyOf(before, base))).toMatchObject({ psi: 0, isShifted: false });
    }),
  );
});

it.each([
  ['numbers', (level, _row, random) => 4 * level + probit(random())],
  ['classes', (level, _row, random) => `c${2 * level + Math.round(random() * 0.6)}`],
  ['a daily cycle', (level, row, random) => 8 * level + 1.5 * Math.sin((2 * Math.PI * row) / 333) + probit(random())],
])('finds where %s left their baseline, to within a few rows', (_what, draw) => {
  const sizes = [fc.integer({ min: 30, max: 600 }), fc.integer({ min: 0, max: 400 })];
  const property = fc.property(fc.nat(), ...sizes, fc.boolean(), (seed, after, before, hasBins) => {
    const random = seeded(seed);
    const { counts, ...base } = profileOf(times(666, (row) => draw(0, row, random)));
    const values = times(after + before, (row) => draw(Number(row < after), row, random));
    const found = rowsSinceChange([{ base: hasBins || base.classes ? { ...base, counts } : base, values }]);
    expect(Math.abs(found - after)).toBeLessThan(12);
  });
  fc.assert(property, { seed: 3, numRuns: 60 });
});
