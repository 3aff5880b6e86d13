import { expect, it } from 'vitest';
import { shownEvent, shownFix, shownIncident } from '../src/access/shown.ts';

const own = { kind: 'Deployment', namespace: 'shop', name: 'api' };
const other = { kind: 'Service', namespace: 'vault', name: 'keeper' };
const inShop = async ({ namespace }) => namespace === 'shop';
const finding = {
  scanner: 'crash',
  resource: own,
  title: 'api exits',
  cause: 'It has no database.',
  evidence: [{ source: 'status', resource: own, observation: 'Exit code 1.' }],
  affects: [],
};
const investigation = { report: { summary: 'A report.' } };

it.each([
  ['its evidence', { evidence: [{ source: 'spec', resource: other, observation: 'A port has changed.' }] }],
  ['its cause', { affects: [other], cause: 'So keeper has no client.' }],
  ['its title and advice', { affects: [other], title: 'api blocks vault', advice: 'Ask the owners of keeper.' }],
])('leaves out an object of another namespace from %s, and the investigation that saw it', async (_where, change) => {
  const incident = { lead: { ...finding, ...change }, investigation, escalation: 'keeper is down too.' };
  expect(JSON.stringify(await shownIncident(incident, inShop))).not.toMatch(/vault|keeper|port has|A report/);
  expect(await shownIncident(incident, async () => true)).toEqual(incident);
});

it('shows an investigation only to someone who may read the logs that it read', async () => {
  const event = { type: 'investigation', finding, investigation };
  expect(await shownEvent(event, inShop)).toEqual(event);
  expect(await shownEvent(event, async ({ kind }) => kind !== 'Pod/log')).toBeUndefined();
});

it('leaves out the changes before an incident, and the reach of a fix, that lie elsewhere', async () => {
  const changes = [own, other].map((resource) => ({ resource, text: `${resource.name} was scaled.` }));
  const incident = {
    lead: finding,
    background: { changes, factors: changes, normal: [], unknown: ['vault did not answer.'] },
  };
  const fix = {
    finding,
    action: {
      input: {},
      preview: { impact: ['service/keeper in vault'], warnings: ['vault'], risk: { score: 5, factors: ['vault'] } },
    },
  };
  const shown = JSON.stringify([await shownIncident(incident, inShop), await shownFix(fix, inShop)]);
  expect([shown.includes('api was scaled'), /vault|keeper/.test(shown)]).toEqual([true, false]);
});
