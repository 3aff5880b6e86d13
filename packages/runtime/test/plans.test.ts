import { join } from 'node:path';
import {
  deployment,
  imageOf,
  injectFault,
  labHas,
  namespace,
  objects,
  rolloutOf,
  service,
  startCluster,
  startPrometheus,
} from '@exaops/lab';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { pemOf, tlsSecret } from '../../tools-k8s/test/scanners/platform-objects.ts';
import { KNATIVE_SERIES } from '../../tools-mlops/test/knative-series.ts';
import { inferenceService, startKServe } from '../../tools-mlops/test/kserve-double.ts';
import { createExa } from '../src/index.ts';

const { ago, condition } = objects;

const counter = (metric, labels, rate) => ({ metric, labels, rate, hours: 2 });
const AUTOSCALER = { namespace: 'busy', horizontalpodautoscaler: 'app' };
const POD = { namespace: 'grown', pod: 'app-0' };
const SERIES = [
  ...KNATIVE_SERIES.filter(({ metric }) => metric.startsWith('revision_')),
  counter('http_requests_total', { namespace: 'slow', service: 'app', code: '200' }, 10),
  counter('http_requests_total', { namespace: 'slow', service: 'app', code: '500' }, 1),
  counter('apiserver_request_total', { verb: 'LIST', scope: 'cluster', group: '', resource: 'pods', code: '200' }, 9),
  ...Object.entries({ status_current_replicas: 4, spec_max_replicas: 4, spec_min_replicas: 1 }).map(
    ([name, value]) => ({
      metric: `kube_horizontalpodautoscaler_${name}`,
      labels: AUTOSCALER,
      value,
      hours: 60,
    }),
  ),
  {
    metric: 'kube_pod_owner',
    labels: { ...POD, owner_kind: 'Deployment', owner_name: 'app', owner_is_controller: 'true' },
    value: 1,
    hours: 72,
  },
  {
    metric: 'container_memory_working_set_bytes',
    labels: { ...POD, container: 'app', image: 'cart' },
    value: (hoursAgo) => (hoursAgo < 0.1 ? 120 : 40) * 2 ** 20,
    hours: 72,
  },
];

describe.skipIf(!labHas('kubernetes') || !labHas('prometheus'))('the templates, with no model', () => {
  let cluster;
  let prometheus;
  let exa;

  const open = (home, settings = {}) =>
    createExa({
      env: {},
      settings: {
        ...{ EXA_HOME: join(cluster.dir, home), KUBECONFIG: cluster.kubeconfig, PROMETHEUS_URL: prometheus.url },
        ...{ EXA_STEADY_SECONDS: 1, ...settings },
      },
    });
  beforeAll(async () => {
    [cluster, prometheus] = await Promise.all([startCluster(), startPrometheus({ series: SERIES })]);
    exa = await open('home');
  });
  afterAll(async () => {
    await exa?.close();
    await Promise.all([cluster?.stop(), prometheus?.stop()]);
  });

  /** Runs the plan that Exa picks for a scanner's finding, and says yes to each change. */
  async function respond(scanner, where, { by = exa, set = undefined, afterYes = () => {} } = {}) {
    const { id } = await cluster.waitFor(`a finding of ${scanner}`, async () =>
      (await by.run('scan', { namespace: where })).findings.find((each) => each.scanner === scanner),
    );
    let { run } = await by.run('plans_run', { subject: id, namespace: where, set, model: false });
    while (run.status === 'awaiting_approval') {
      await by.run('actions_approve', { id: run.phases.find(({ status }) => status === run.status).action.id });
      await afterYes();
      ({ run } = await by.run('plans_follow', { id: run.id }));
    }
    const { markdown } = await by.run('postmortem', { id: run.id });
    return {
      ending: `${run.plan.id}: ${run.status}`,
      phases: Object.fromEntries(run.phases.map(({ id, status }) => [id, status])),
      changes: run.phases.flatMap(({ action }) => (action ? `${action.name} ${action.status}` : [])),
      facts: Object.fromEntries(run.phases.flatMap(({ facts }) => facts).map(({ field, text }) => [field, text])),
      markdown,
    };
  }
  const complete = (ids) => Object.fromEntries(ids.split(' ').map((id) => [id, 'complete']));
  const section = ({ markdown }, title) => markdown.split('\n## ').find((each) => each.startsWith(title));

  /** Rolls out each revision in turn. All but the last become ready. */
  async function rollOut(where, ...revisions) {
    const names = { namespace: where, name: 'app' };
    await cluster.apply([namespace(where), service(names)]);
    for (const revision of revisions) {
      await cluster.apply(deployment({ ...names, ...revision }));
      if (revision !== revisions.at(-1)) await rolloutOf(cluster, where, 'app');
    }
  }

  describe.concurrent('of a workload', () => {
    const ROLLED_BACK = ['k8s_rollback verified'];

    it('rolls back a crash loop, with its log', async () => {
      await injectFault(cluster, { fault: 'crash', namespace: 'crash', name: 'app' });
      const result = await respond('crashloop', 'crash');
      expect(result).toMatchObject({
        ending: 'crashloop-resolution: complete',
        phases: complete('triage diagnose logs surroundings lessons remediate verify'),
        changes: ROLLED_BACK,
        facts: { log: expect.stringContaining('DATABASE_URL') },
      });
      expect(section(result, 'Blast radius')).toContain('service/app in crash had 2 ready pods.');
    });

    it('rolls back a bad image, and says what made it an outage and that Git will bring it back', async () => {
      const annotations = { 'argocd.argoproj.io/tracking-id': 'shop:apps/Deployment:image/app' };
      const edit = (_pod, { metadata }) => Object.assign(metadata, { annotations });
      await injectFault(cluster, { fault: 'bad-image', namespace: 'image', name: 'app', edit });
      const result = await respond('image_pull', 'image');
      expect(result).toMatchObject({
        ending: 'image-pull-error: complete',
        phases: complete('triage diagnose surroundings lessons remediate verify'),
        changes: ROLLED_BACK,
      });
      expect(section(result, 'Timeline')).toMatch(/Revision 2 .*1\.5\.0.*The fault began.*approved.*no longer finds/s);
      expect(section(result, 'Contributing factors')).toContain('Its strategy is Recreate');
      expect(section(result, 'Blast radius')).toContain('had no ready pod');
      expect(section(result, 'Prevention')).toMatch(/brings the fault back.*Argo CD syncs it.*will overwrite/s);
    });

    it('rolls back a revision that lacks its ConfigMap', async () => {
      await injectFault(cluster, { fault: 'missing-config', namespace: 'config', name: 'app' });
      expect(await respond('container_config', 'config')).toMatchObject({
        ending: 'deployment-failure: complete',
        phases: complete('triage change_analysis surroundings lessons rollback_decision verify'),
        changes: ROLLED_BACK,
      });
    });

    it('changes nothing where no rollout is to blame', async () => {
      await rollOut('never', { image: imageOf('shop', '9.9.9') });
      expect(await respond('image_pull', 'never')).toMatchObject({
        ending: 'image-pull-error: needs_escalation',
        phases: { diagnose: 'complete', lessons: 'partial', remediate: 'needs_escalation', verify: 'skipped' },
        changes: [],
        facts: { changes: expect.stringMatching(/^No rollout/) },
      });
    });

    it('rolls back a request that no node can meet', async () => {
      await rollOut('large', {}, { memory: '900Gi' });
      const pod = await cluster.waitFor('the scheduler to refuse', async () =>
        (await cluster.get('/api/v1/namespaces/large/pods')).items.find(
          ({ status }) => status.conditions?.[0].reason === 'Unschedulable',
        ),
      );
      const metadata = { ...pod.metadata, creationTimestamp: ago(10), resourceVersion: undefined };
      await cluster.load([{ ...pod, apiVersion: 'v1', kind: 'Pod', metadata }]);
      expect(await respond('pending', 'large')).toMatchObject({
        ending: 'scheduling-failure: complete',
        phases: complete('triage diagnose capacity surroundings lessons remediate verify'),
        changes: ROLLED_BACK,
        facts: { root_cause: expect.stringContaining('900Gi') },
      });
    });

    const image = imageOf('cart');
    const sidecar = ({ containers }) => containers.unshift({ name: 'proxy', image: imageOf('web') });
    it.each([
      ['halved', [{ memory: '256Mi' }, { memory: '128Mi' }], 'patch_resources', 'k8s_raise_memory', '256Mi'],
      ['slashed', [{ memory: '512Mi' }, { memory: '64Mi' }], 'other_fix', 'k8s_rollback', '512Mi'],
      ['grown', [{ memory: '128Mi', edit: sidecar }], 'patch_resources', 'k8s_raise_memory', '256Mi'],
    ])('gives a container whose memory is %s enough of it', async (where, revisions, taken, operation, limit) => {
      await rollOut(where, ...revisions.map((revision) => ({ image, ...revision })));
      const result = await respond('oom', where);
      expect(result).toMatchObject({
        ending: 'oom-investigation: complete',
        phases: {
          ...{ patch_resources: 'skipped', other_fix: 'skipped', baseline: where === 'grown' ? 'complete' : 'partial' },
          ...complete(`triage memory_analysis surroundings lessons ${taken} verify`),
        },
        changes: [`${operation} verified`],
      });
      const { containers } = (await cluster.get(`/apis/apps/v1/namespaces/${where}/deployments/app`)).spec.template
        .spec;
      expect(containers.at(-1).resources.limits.memory).toBe(limit);
      expect(section(result, 'Contributing factors').includes('3 times its normal')).toBe(where === 'grown');
    });
  });

  describe.concurrent('of what only a person can mend', () => {
    const escalates = (plan, done, facts = {}) => ({
      ending: `${plan}: needs_escalation`,
      phases: { ...complete(done), verify: 'needs_escalation' },
      changes: [],
      facts,
    });

    it('names an expired certificate', async () => {
      await cluster.apply(namespace('expired'));
      await cluster.load([tlsSecret('expired', await pemOf(-90, -2))]);
      expect(await respond('cert_expiry', 'expired')).toMatchObject(
        escalates('cert-expiry', 'triage diagnose surroundings', { root_cause: expect.stringContaining('expired on') }),
      );
    });

    it('names what an operator fails at', async () => {
      const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
      await cluster.apply({
        apiVersion: 'apiextensions.k8s.io/v1',
        kind: 'CustomResourceDefinition',
        metadata: { name: 'clusteroperators.config.openshift.io' },
        spec: {
          ...{ group: 'config.openshift.io', scope: 'Cluster' },
          names: { kind: 'ClusterOperator', plural: 'clusteroperators' },
          versions: [{ name: 'v1', served: true, storage: true, schema }],
        },
      });
      await cluster.waitFor('the kind', () => cluster.get('/apis/config.openshift.io/v1/clusteroperators'));
      const status = { conditions: [condition('Degraded', 'True', 'SyncError', 'storage is not configured')] };
      await cluster.load([
        objects.object('config.openshift.io/v1', 'ClusterOperator', undefined, 'registry', { status }),
      ]);
      const fresh = await open('operator');
      try {
        expect(await respond('operators', undefined, { by: fresh })).toMatchObject(
          escalates('operator-degraded', 'triage diagnose surroundings', {
            root_cause: expect.stringContaining('storage is not configured'),
          }),
        );
      } finally {
        await fresh.close();
      }
    });

    it('sets a privileged pod beside the access that would widen a breach', async () => {
      const edit = ({ containers }) => Object.assign(containers[0], { securityContext: { privileged: true } });
      await rollOut('exposed', { edit });
      await cluster.kubectl(
        'create clusterrolebinding wide --clusterrole=cluster-admin --serviceaccount=exposed:default'.split(' '),
      );
      expect(await respond('pod_security', 'exposed')).toMatchObject(
        escalates('security-incident', 'triage security_scan posture rbac_audit remediation_plan', {
          root_cause: expect.stringContaining('privileged'),
          risky_access: expect.stringContaining('clusterrolebinding/wide'),
        }),
      );
    });

    it('names what floods the API server', async () => {
      expect(await respond('control_plane')).toMatchObject(
        escalates('control-plane-pressure', 'triage diagnose load relief', {
          requests: expect.stringContaining('LIST'),
        }),
      );
    });

    it('says that an autoscaler has no headroom, and how much the nodes have', async () => {
      await rollOut('busy', {});
      await cluster.kubectl(['autoscale', 'deployment/app', '-n', 'busy', '--max=4']);
      expect(await respond('trend_hpa', 'busy')).toMatchObject(
        escalates('hpa-saturation', 'triage diagnose capacity', { headroom: expect.stringContaining('worker-0') }),
      );
    });

    it('takes no burning budget for a cause', async () => {
      await rollOut('slow', {});
      await exa.run('slo_set', { resource: 'service/app', namespace: 'slow', availability: 99.9 });
      const result = await respond('slo_burn', 'slow');
      expect(result).toMatchObject({
        ending: 'latency-degradation: needs_escalation',
        phases: {
          ...complete('triage trace_source surroundings'),
          ...{ baseline: 'partial', investigate: 'needs_escalation', remediate: 'skipped', verify: 'skipped' },
        },
        changes: [],
      });
      expect(section(result, 'Root cause')).toContain('It was not established.');
    });
  });

  it('takes the traffic from a failing canary', async () => {
    const kserve = await startKServe(cluster);
    onTestFinished(kserve.stop);
    const fresh = await open('canary');
    onTestFinished(fresh.close);
    const shares = async () =>
      (await fresh.run('serve_models')).served.map(({ percent = 100, state }) => `${percent} ${state}`);
    await cluster.apply(inferenceService('census', { mode: 'Knative', storageUri: 'models:/churn/1' }));
    await cluster.waitFor('the first revision', async () => String(await shares()) === '100 ready');
    const canary = inferenceService('census', { mode: 'Knative', storageUri: 'models:/churn/2' });
    canary.spec.predictor.canaryTrafficPercent = 10;
    await cluster.apply(canary);
    expect(await respond('canary', 'default', { by: fresh })).toMatchObject({
      ending: 'canary-rollback: complete',
      phases: complete('triage diagnose serving rollback verify'),
      changes: ['serve_traffic verified'],
    });
    expect(await shares()).toContain('100 ready');
  });

  it('does not take what it may not see for nothing', async () => {
    await rollOut('dim', { image: imageOf('shop', '9.9.9') });
    await cluster.kubectl(
      'create role reader -n dim --verb=get,list --resource=pods,deployments,replicasets,events'.split(' '),
    );
    await cluster.kubectl('create rolebinding alice -n dim --role=reader --user=alice'.split(' '));
    const alice = await open('alice', { KUBECONFIG: cluster.kubeconfigOf('alice') });
    onTestFinished(alice.close);
    const result = await respond('image_pull', 'dim', { by: alice });
    expect([result.phases.surroundings, result.facts.changes, result.facts.blast_radius]).toEqual([
      'partial',
      undefined,
      undefined,
    ]);
    expect(section(result, 'Not established')).toMatch(/Changes and blast radius: .*You may not list/);
  });

  describe('of a node', () => {
    const PATH = '/api/v1/nodes/worker-1';
    const show = (...conditions) => cluster.patch(`${PATH}/status`, { status: { conditions } });
    const pressure = (status) => show(condition('DiskPressure', status, 'Kubelet', 'The disk is nearly full', 20));
    const isCordoned = async () => Boolean((await cluster.get(PATH)).spec.unschedulable);
    const LOOKED = complete('triage node_diagnostics surroundings lessons');
    let allowed;
    beforeAll(async () => {
      allowed = await open('nodes', { EXA_ALLOW_NODE_OPERATIONS: true });
    });
    afterAll(() => allowed?.close());

    it('escalates, since by default the gate refuses a cordon', async () => {
      await pressure('True');
      expect([await respond('nodes'), await isCordoned()]).toMatchObject([
        {
          ending: 'node-pressure: needs_escalation',
          phases: { ...LOOKED, drain_cordon: 'failed', drain: 'skipped', verify: 'needs_escalation' },
        },
        false,
      ]);
      expect([(await respond('nodes', undefined, { set: 'drain=true' })).changes, await isCordoned()]).toEqual([
        ['k8s_drain blocked'],
        false,
      ]);
    });

    it('leaves one that is down uncordoned, since a cordon would hide it', async () => {
      await show(condition('Ready', 'Unknown', 'NodeStatusUnknown', 'Kubelet stopped posting node status.', 20));
      const node = await cluster.get(PATH);
      await cluster.load([
        { ...node, metadata: { ...node.metadata, creationTimestamp: ago(600), resourceVersion: undefined } },
      ]);
      expect(await respond('nodes', undefined, { by: allowed, set: 'drain=true' })).toMatchObject({
        ending: 'node-pressure: needs_escalation',
        phases: { ...LOOKED, drain_cordon: 'skipped', drain: 'skipped', verify: 'needs_escalation' },
        changes: [],
      });
      await show(condition('Ready', 'True', 'KubeletReady', 'It is ready', 0));
    });

    it('cordons one under pressure where that is allowed, and evicts nothing', async () => {
      await pressure('True');
      const pods = async () =>
        (await cluster.get('/api/v1/pods?fieldSelector=spec.nodeName%3Dworker-1')).items.map(
          ({ metadata }) => metadata.uid,
        );
      const before = await pods();
      expect(await respond('nodes', undefined, { by: allowed, afterYes: () => pressure('False') })).toMatchObject({
        ending: 'node-pressure: complete',
        phases: { ...LOOKED, ...complete('drain_cordon verify') },
        changes: ['k8s_cordon verified'],
      });
      expect([await isCordoned(), await pods(), before.length > 0]).toEqual([true, before, true]);
    });

    it('drains one when the run asks for it, after a yes', async () => {
      // The other tests have left broken workloads, which could never be whole again elsewhere.
      await cluster.kubectl(['delete', 'deployments,statefulsets,pods', '--all', '--all-namespaces', '--wait=false']);
      await cluster.kubectl(['uncordon', 'worker-1']);
      await cluster.kubectl(['cordon', 'worker-0']);
      await rollOut('moved', {});
      await rolloutOf(cluster, 'moved', 'app');
      await cluster.kubectl(['uncordon', 'worker-0']);
      await cluster.kubectl(['cordon', 'worker-1']);
      const onIt = async () =>
        (await cluster.get('/api/v1/namespaces/moved/pods?fieldSelector=spec.nodeName%3Dworker-1')).items.length;
      expect(await onIt()).toBeGreaterThan(0);
      await pressure('True');
      expect(
        await respond('nodes', undefined, { by: allowed, set: 'drain=true', afterYes: () => pressure('False') }),
      ).toMatchObject({
        ending: 'node-pressure: complete',
        phases: { drain_cordon: 'skipped', ...complete('drain verify') },
        changes: ['k8s_drain verified'],
      });
      expect([await isCordoned(), await onIt()]).toEqual([true, 0]);
    });
  });
});
