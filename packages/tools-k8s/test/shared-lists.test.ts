import { bigCluster, labHas, startCluster } from '@exaops/lab';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { allowingSharing } from '../src/cluster/shared-lists.ts';
import { KINDS } from '../src/kinds.ts';
import { listAll } from '../src/source.ts';
import { noteRequests, openExa } from './open-exa.ts';

describe.skipIf(!labHas('kubernetes'))('lists that are read at the same time', () => {
  let cluster;
  let exa;
  let source;
  beforeAll(async () => {
    cluster = await startCluster({ bare: true });
    await cluster.load(bigCluster(1100));
    exa = await openExa({ kubeconfig: cluster.kubeconfig });
    source = await exa.kubernetes.source();
  });
  afterAll(() => cluster?.stop());

  const podLists = (paths) => paths.filter((path) => /^\/api\/v1\/pods\?limit=500(?!&continue)/.test(path));
  const sharing = (signal = new AbortController().signal) => ({ signal: allowingSharing(signal) });
  const reader = (options) => source.list(KINDS.Pod, options)[Symbol.asyncIterator]();

  it("download a dashboard's pods once, and give each read what it would get alone", async () => {
    const names = ['scan', 'k8s_health', 'k8s_capacity', 'k8s_timeline'];
    const facts = ([scan, health, capacity, timeline]) => [
      [scan.checked, scan.findings.map(({ id }) => id)],
      [health, capacity, timeline.total],
    ];
    const alone = [];
    for (const name of names) alone.push(await exa.run(name));
    const paths = noteRequests(cluster);
    expect(facts(await Promise.all(names.map((name) => exa.run(name))))).toEqual(facts(alone));
    expect(podLists(paths)).toHaveLength(1);
  });

  it('give a late reader every page, though the first has left', async () => {
    const paths = noteRequests(cluster);
    const leaving = new AbortController();
    const first = reader(sharing(leaving.signal));
    await first.next();
    const late = listAll(source, KINDS.Pod, sharing());
    const left = first.next();
    leaving.abort(new Error('left'));
    await expect(left).rejects.toThrow('left');
    expect(await late).toHaveLength(1100);
    expect(podLists(paths)).toHaveLength(1);
  });

  it('are not joined without leave, for another namespace, once finished or once abandoned', async () => {
    const paths = noteRequests(cluster);
    const first = reader(sharing());
    await first.next();
    expect(await listAll(source, KINDS.Pod, { signal: new AbortController().signal })).toHaveLength(1100);
    expect((await listAll(source, KINDS.Pod, { ...sharing(), namespace: 'team-0' })).length).toBeLessThan(1100);
    await first.return();
    for (let again = 0; again < 2; again++) expect(await listAll(source, KINDS.Pod, sharing())).toHaveLength(1100);
    expect(podLists(paths)).toHaveLength(4);
  });

  it('give every reader the failure', async () => {
    const lists = [1, 2].map(() => listAll(source, KINDS.Pod, { ...sharing(), fieldSelector: 'no.such=field' }));
    for (const { reason } of await Promise.allSettled(lists)) expect(reason.message).toContain('no.such');
  });
});
