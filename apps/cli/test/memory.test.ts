import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { imageOf, injectFault, labHas, startCluster } from '@exaops/lab';
import { startModelDouble } from '@exaops/lab/models';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { EXAMPLE, installation } from './exa.ts';

async function model(reply) {
  const double = await startModelDouble({ format: 'anthropic', reply });
  onTestFinished(double.stop);
  return double;
}

it("erases a planted phrase from the database's files, only with consent, and keeps the audit log", async () => {
  const phrase = 'zorblax';
  const double = await model([
    {
      toolCalls: [
        { name: 'remember_preference', input: { topic: phrase, value: `page ${phrase} first` } },
        { name: 'record_procedure', input: { task: phrase, steps: `Wake ${phrase}.` } },
      ],
    },
    { text: `I will tell ${phrase}.` },
  ]);
  const exa = installation({ EXA_FROM: EXAMPLE, ...double.env });
  const holders = () => readdirSync(exa.state).filter((file) => readFileSync(join(exa.state, file)).includes(phrase));
  const { action } = (await exa.run(`ask --json "why is shop down? page ${phrase} first"`)).json();
  expect((await exa.run(`actions approve ${action.id}`)).status).toBe(0);
  await exa.run('ask "is shop still down?"');
  expect(double.requests[1].raw).toContain(`page ${phrase} first`);

  const out = join(exa.state, '..', 'export.json');
  await exa.run(`agent memory export --out ${out}`);
  expect(statSync(out).mode & 0o777).toBe(0o600);
  expect((await exa.run(`agent memory export --out ${out}`)).stderr).toContain('exists already');
  expect([(await exa.run('agent memory delete all --json')).status, holders()]).toEqual([2, ['exa.db']]);
  for (const [key, status, left] of [
    ['\r', 1, ['exa.db']],
    ['y\r', 0, []],
  ]) {
    const { child, seen, done } = exa.inTerminal('agent memory delete all');
    await vi.waitFor(() => expect(seen.stdout).toMatch(/You would lose .*2 sessions.*\[y\/N\]/s), { timeout: 60_000 });
    child.stdin.write(key);
    expect([(await done).status, holders()]).toEqual([status, left]);
  }
  expect((await exa.run('agent memory audit')).stdout).toMatch(/create +preference.*delete +thread/s);
  expect((await exa.run('audit verify --json')).json()).toEqual({ intact: true, entries: 6 });

  await exa.run(`agent memory import -f ${out}`);
  expect((await exa.run('agent memory export')).json()).toEqual(JSON.parse(readFileSync(out, 'utf8')));
});

it("answers from the manual that it ships and from a folder of one's own", async () => {
  const exa = installation({ EXA_DOCS_FOLDERS: '~/team notes' });
  const folder = join(exa.state, '..', 'team notes');
  mkdirSync(folder);
  writeFileSync(join(folder, 'kafka.md'), '# Kafka\n\nRebalance the brokers after an OOMKilled consumer.\n');
  const { hits, mode } = (await exa.run('docs search --json OOMKilled')).json();
  expect([mode, hits.map(({ path }) => path)]).toEqual([
    'lexical',
    expect.arrayContaining(['manual/runbooks/oom-kill.md', 'team-notes/kafka.md']),
  ]);
  expect((await exa.run('docs read team-notes/../.exa/exa.db.key')).status).toBe(1);
});

describe.skipIf(!labHas('kubernetes'))('an incident that returns, on a real control plane', () => {
  let cluster;
  beforeAll(async () => {
    cluster = await startCluster();
  });
  afterAll(() => cluster?.stop());

  it('brings the fix that held into the first request, and neither one that failed nor one that was undone', async () => {
    const holdMs = 1200;
    await injectFault(cluster, { fault: 'bad-image', namespace: 'default', name: 'shop' });
    const rollback = { name: 'k8s_rollback', input: { resource: 'shop', toRevision: 1 } };
    const double = await model([{ toolCalls: [rollback] }, { text: 'As before.' }, { text: 'Again.' }]);
    const exa = installation({
      KUBECONFIG: cluster.kubeconfig,
      EXA_HOLD_MINUTES: String(holdMs / 60_000),
      ...double.env,
    });
    const act = async (line, env) => (await exa.run(`${line} --json`, env)).json().action;
    const untilBroken = () =>
      vi.waitFor(async () => expect((await exa.run('scan --fail-on warning')).status).toBe(4), { timeout: 60_000 });
    const impatient = { EXA_VERIFY_SECONDS: '1' };
    await untilBroken();
    expect(existsSync(exa.state)).toBe(false);

    expect((await act('k8s restart shop --yes', impatient)).status).toBe('not_verified');
    await untilBroken();
    const { id } = await act('ask why is shop down');
    expect(double.requests[0].raw).not.toContain('Fixed by');
    expect((await act(`actions approve ${id}`)).status).toBe('verified');

    // The start of a fault is known only to the second.
    await sleep(holdMs + 1000);
    await cluster.kubectl(['set', 'image', 'deployment/shop', `*=${imageOf('shop', '1.5.0')}`]);
    await untilBroken();
    const asked = await exa.run('ask why is shop down');
    const { raw, body } = double.requests[1];
    expect(JSON.stringify(body.messages).match(/Fixed by: [^(]*/g)).toEqual([
      expect.stringMatching(/Roll back .*shop.* to revision 1/),
    ]);
    expect([raw.length / 3 < 6000, asked.stdout]).toEqual([true, expect.stringContaining('by lexical recall')]);

    await act(`actions undo ${(await act('fix shop --yes')).id} --yes`, impatient);
    await untilBroken();
    await exa.run('ask why is shop down');
    expect(double.requests[2].raw).not.toContain('Fixed by');
    expect((await act('k8s scale shop --replicas 0 --yes')).status).toBe('verified');
    const { memories } = (await exa.run('agent memory list fix --json')).json();
    expect(memories.map(({ data }) => data.status)).toEqual(['undone', 'verified', 'not_verified']);
  });

  it('learns from a manifest that brings what a workload lacks', async () => {
    await cluster.kubectl(['create', 'namespace', 'lacking']);
    await injectFault(cluster, { fault: 'missing-config', namespace: 'lacking', name: 'search' });
    const exa = installation({ KUBECONFIG: cluster.kubeconfig });
    const name = await vi.waitFor(
      async () =>
        /configmap "(.+?)" not found/.exec((await exa.run('scan -n lacking --json')).json().findings[0].cause)[1],
      { timeout: 60_000 },
    );
    const path = join(exa.state, '..', 'config.json');
    writeFileSync(
      path,
      JSON.stringify({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, namespace: 'lacking' } }),
    );
    expect((await exa.run(`k8s apply -f ${path} --yes`)).status).toBe(0);
    expect((await exa.run('agent memory list lesson')).stdout).toMatch(
      /Deployment\/lacking\/search.*Fixed by: Create configmap/s,
    );
  });
});
