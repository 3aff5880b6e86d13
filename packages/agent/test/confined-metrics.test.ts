import { fileURLToPath } from 'node:url';
import { labHas, startCluster, startPrometheus } from '@exaops/lab';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createExa } from '../../runtime/src/index.ts';
import { RECIPES } from '../../tools-metrics/src/recipes/index.ts';
import { createSkills } from '../src/index.ts';
import { NAMESPACED_RECIPES } from '../src/investigation/namespaced-recipes.ts';
import { agentOn, calling, cite } from './on-dump.ts';

it('lists exactly the recipes that take a namespace, in each of their selectors', () => {
  const namespaced = RECIPES.filter((recipe) => recipe.namespaced);
  expect(NAMESPACED_RECIPES.toSorted()).toEqual(namespaced.map(({ name }) => name).sort());
  for (const { query } of namespaced) {
    expect(query('demo').match(/namespace="demo"[^}]*}/g)).toHaveLength(query('demo').split('{').length - 1);
    expect(query('demo')).not.toMatch(/\b(kube|container|kubelet)_\w+\b(?!\{)/);
  }
});

const OWNERS = { demo: 'shop', vault: 'payroll' };
const SERIES = [
  ...Object.entries(OWNERS).flatMap(([namespace, name]) => [
    {
      metric: 'container_memory_working_set_bytes',
      labels: { namespace, pod: `${name}-0`, container: 'app' },
      value: 2 ** 27,
    },
    { metric: 'http_requests_total', labels: { namespace, service: name, code: '200' }, rate: 10 },
  ]),
  { metric: 'kube_job_status_failed', labels: { namespace: 'vault', job_name: 'payroll' }, value: 1 },
  { metric: 'kube_persistentvolume_status_phase', labels: { persistentvolume: 'a', phase: 'Released' }, value: 1 },
].map((series) => ({ ...series, hours: 1 }));

describe.skipIf(!labHas('kubernetes') || !labHas('prometheus'))('metrics within a namespace', () => {
  let cluster;
  let prometheus;
  let exa;
  let shop;

  beforeAll(async () => {
    [cluster, prometheus] = await Promise.all([startCluster({ bare: true }), startPrometheus({ series: SERIES })]);
    const open = (settings) => createExa({ env: {}, settings: { EXA_HOME: `${cluster.dir}/home`, ...settings } });
    const dump = await open({ EXA_FROM: fileURLToPath(new URL('../../../examples/outage', import.meta.url)) });
    shop = (await dump.run('scan')).findings.find(({ resource }) => resource.name === 'shop');
    await dump.close();
    exa = await open({ KUBECONFIG: cluster.kubeconfig, PROMETHEUS_URL: prometheus.url });
    for (const [namespace, name] of Object.entries(OWNERS))
      await exa.run('slo_set', { resource: `service/${name}`, namespace, availability: 99.9 });
  }, 120_000);
  afterAll(async () => {
    await exa?.close();
    await Promise.all([cluster?.stop(), prometheus?.stop()]);
  });

  async function shownFor(read, finding) {
    const report = calling(['report', { summary: 'Down.', cause: '', recommendation: '' }]);
    const { agent, call, executor, resultsIn } = await agentOn(exa, [calling(read), report]);
    const request = { findings: [finding], background: [], maxDollars: 5, onSpend: async () => {} };
    await agent.investigate(request, call, executor);
    return resultsIn(1)[0].content;
  }

  it.each([
    ['metrics_recipe', { name: 'memory_by_pod' }, 'shop-0', 'payroll'],
    ['metrics_recipe', { name: 'memory_by_pod', namespace: 'vault' }, 'only in demo', 'payroll'],
    ['metrics_recipe', { name: 'volumes_by_phase' }, 'its recipes are: cpu_by_pod', 'Released'],
    ['metrics_recipe', { name: 'jobs_failed', namespace: 'demo' }, 'No data', 'vault'],
    ['slo_status', {}, 'service/shop', 'payroll'],
    ['slo_status', { resource: 'service/payroll', namespace: 'vault' }, 'only in demo', 'availability'],
  ])('keeps %s %j to the namespace', async (name, input, own, foreign) => {
    const shown = await shownFor([name, input], shop);
    expect(shown).toContain(own);
    expect(shown).not.toContain(foreign);
    expect(await shownFor([name, input], { ...shop, resource: { kind: 'Node', name: 'a' } })).toContain(foreign);
  });

  it('lets a phase cite a recipe', async () => {
    const facts = [{ field: 'usage', text: 'It is low.', evidence: [cite('c2', 'Working set, by pod, in demo')] }];
    const skills = createSkills({ openDatabase: exa.parts.openDatabase, admins: [] });
    const replies = [calling(['metrics_recipe', { name: 'memory_by_pod' }]), calling(['report', { facts }])];
    const { agent, call, executor } = await agentOn(exa, replies, { skills });
    const question = { skill: 'sre', phase: 'look', question: 'Shop is down', finding: shop, fields: ['usage'] };
    expect(await agent.answerPhase({ ...question, known: [], choices: {} }, call, executor)).toMatchObject({
      facts: [{ commands: [expect.stringContaining('metrics recipe memory_by_pod -n demo')] }],
    });
  });
});
