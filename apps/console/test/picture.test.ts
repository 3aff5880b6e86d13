import fc from 'fast-check';
import { expect, it } from 'vitest';
import { layOut } from '../src/topology/layout.ts';
import { idOf, pictureOf } from '../src/topology/picture.ts';
import { currentOf } from '../src/widgets/series.ts';

const centre = { kind: 'Node', name: 'worker' };
const NONE = { reached: [], total: 0 };
const sideOf = (reached) => ({ reached, total: reached.length });

it('folds a fan-out and what hangs from it, but not the few that are unwell', () => {
  const workloads = Array.from({ length: 900 }, (_, at) => ({
    resource: { kind: 'Deployment', namespace: 'shop', name: `app-${at}` },
    distance: 1,
    relation: 'runs on',
    via: centre,
    health: 'ok',
  }));
  const services = workloads.map(({ resource: via }) => ({
    resource: { ...via, kind: 'Service' },
    distance: 2,
    relation: 'selects',
    via,
  }));
  const finding = { resource: workloads[500].resource, affects: [], severity: 'critical' };
  const graph = { resource: centre, needs: NONE, blastRadius: sideOf([...workloads, ...services]) };
  const { boxes, arrows } = pictureOf(graph, [finding]);
  expect(boxes.map(({ members }) => `${members.length} ${members[0].resource.kind}`).sort()).toEqual([
    '1 Deployment',
    '1 Node',
    '1 Service',
    '899 Deployment',
    '899 Service',
  ]);
  expect(boxes.find(({ id }) => id === 'Deployment/shop/app-500').members[0].health).toBe('critical');
  expect(arrows.map(({ isBlast }) => isBlast)).toEqual([true, true, true, true]);
});

const step = fc.record({
  kind: fc.constantFrom('Service', 'Pod'),
  name: fc.nat(25).map(String),
  parent: fc.oneof(fc.constant(0), fc.nat()),
  health: fc.constantFrom('ok', 'critical', undefined),
});

/** A walk as the server gives it: each object once, nearest first. */
function walkOf(steps) {
  const walk = [{ resource: centre, distance: 0 }];
  for (const { kind, name, parent, health } of steps) {
    const { resource: via, distance } = walk[parent % walk.length];
    if (!walk.some(({ resource }) => idOf(resource) === idOf({ kind, name })))
      walk.push({ resource: { kind, name }, distance: distance + 1, relation: 'calls', via, health });
  }
  return sideOf(walk.slice(1).sort((a, b) => a.distance - b.distance));
}

it('puts each object in exactly one box, and gives each box a place of its own, cycles included', () => {
  const walk = fc.array(step, { maxLength: 30, size: 'max' }).map(walkOf);
  const property = fc.property(walk, walk, (needs, blastRadius) => {
    const picture = pictureOf({ resource: centre, needs, blastRadius });
    const all = [centre, ...[...needs.reached, ...blastRadius.reached].map(({ resource }) => resource)].map(idOf);
    expect(picture.boxes.flatMap(({ members }) => members.map(({ id }) => id)).sort()).toEqual(
      [...new Set(all)].sort(),
    );
    const { corners, routes } = layOut(picture);
    expect(new Set(corners.map(({ x, y }) => `${x} ${y}`)).size).toBe(picture.boxes.length);
    expect(routes.every(({ label }) => Number.isFinite(label.x + label.y))).toBe(true);
  });
  fc.assert(property, { numRuns: 25 });
});

it('gives a line that has stopped no current value', () => {
  const until = (last) => ({ name: 'pod', points: Array.from({ length: last + 1 }, (_, at) => [at, at]) });
  expect(currentOf(until(99), 0, 100)).toBe(99);
  expect(currentOf(until(60), 0, 100)).toBeNull();
  expect(currentOf({ name: 'pod', points: [[60, 1]] }, 0, 100)).toBeNull();
});
