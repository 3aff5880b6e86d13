import { plainStyle } from '@exaops/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { added, removed, settled, updated } from '../src/edits.ts';
import { presentReading } from '../src/present/present-readings.ts';
import { healthOfStatus } from '../src/sources/health.ts';
import { builtInId, builtInOf, formatValue } from '../src/spec/index.ts';

const SEEDED = { seed: 11, numRuns: 200 };

it("gives any model's view an id that a URL leaves as it is", () => {
  const holds = fc.property(fc.string({ unit: 'grapheme', minLength: 1 }), (model) => {
    const id = builtInId({ of: 'model', model });
    expect(decodeURIComponent(new URL(`http://localhost/${id}`).pathname)).toBe(`/${id}`);
    expect(builtInOf(id)).toEqual({ of: 'model', model });
  });
  fc.assert(holds, SEEDED);
  expect(['model', 'model:', 'cluster:a', 'constructor', 'model:~zz'].map(builtInOf)).toEqual(Array(5).fill(undefined));
});

it('loses no widget to an add or a move, whatever its title and place', () => {
  const place = fc.option(fc.integer({ min: 1, max: 6 }), { nil: undefined });
  const step = fc.record({
    move: fc.option(fc.nat(), { nil: undefined }),
    parent: fc.option(fc.nat(), { nil: undefined }),
    kind: fc.constantFrom('section', 'tabs', 'stat'),
    title: fc.oneof(fc.constantFrom('CPU', '負荷', '5xx'), fc.stringMatching(/^[!-~][ -~]{0,80}$/)),
    position: place,
  });
  const holds = fc.property(fc.array(step, { maxLength: 20 }), (steps) => {
    let widgets = [];
    for (const { move, parent: at, kind, title, position } of steps) {
      const [moved, parent] = [widgets[move % widgets.length], widgets[at % widgets.length]?.id];
      const edited = moved
        ? updated(widgets, moved, { parent }, { position })
        : added(widgets, { kind, title, parent }, position);
      const expected = widgets.length + (moved ? 0 : 1);
      try {
        widgets = settled({ title: 'T', since: '1h', widgets: edited }).widgets;
      } catch (error) {
        expect(error.message).toMatch(/is no section|hold itself|inside more than/);
        continue;
      }
      expect(new Set(widgets.map(({ id }) => id)).size).toBe(expected);
    }
    for (const widget of widgets)
      expect(settled({ title: 'T', since: '1h', widgets: removed(widgets, widget) }).widgets).not.toContainEqual(
        widget,
      );
  });
  fc.assert(holds, SEEDED);
});

it.each([
  [0, 'bytes', '0 B'],
  [1536 * 1024, 'bytes/s', '1.5 MiB/s'],
  [0.9995, 'ratio', '99.95%'],
  [0.25, 'seconds', '250 ms'],
  [0, 'seconds', '0 s'],
  [83, 'seconds', '1 min 23 s'],
  [119.7, 'seconds', '2 min'],
  [-7500, 'seconds', '-2 h 5 min'],
  [277_200, 'seconds', '3 d 5 h'],
  [12345.6, 'number', '12,346'],
  [null, 'usd', '–'],
])('writes %s %s as %s', (value, unit, text) => {
  expect(formatValue(value, unit)).toBe(text);
});

it.each([
  ['Completed', 'ok'],
  ['NotReady, v1.34.3', 'critical'],
  ['ClusterIP 10.96.0.1 80/TCP', undefined],
])('judges "%s" as %s', (status, health) => {
  expect(healthOfStatus(status)).toBe(health);
});

it('marks the figures of a chart that pass its thresholds, where no line can be drawn', () => {
  const series = [
    {
      name: 'web',
      points: [
        [0, 20],
        [1, 120],
        [2, 90],
      ],
    },
  ];
  const reading = { state: 'complete', gaps: [], data: { kind: 'time_series', unit: 'number', series } };
  expect(presentReading(reading, plainStyle(String), { warning: 100 })).toMatch(/web +20 +90 +120 \(warning\)/);
});
