import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { plainStyle } from '@exaops/core';
import {
  deployment,
  injectFault,
  labHas,
  rolloutOf,
  startCluster,
  startPrometheus,
  temporaryFolder,
} from '@exaops/lab';
import { startModelDouble } from '@exaops/lab/models';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { isSource } from '../../views/src/sources/invocation.ts';
import { KNOWN_MAPPINGS } from '../../views/src/sources/mappings.ts';
import { columnsIn, requirePath } from '../../views/src/sources/paths.ts';
import { createExa } from '../src/index.ts';

const EXA_FROM = fileURLToPath(new URL('../../../examples/outage', import.meta.url));
const byWidget = ({ readings }) => Object.fromEntries(readings.map((reading) => [reading.widget, reading]));
const failuresIn = ({ readings }) =>
  readings.flatMap(({ widget, error }) => (error ? `${widget}: ${error.message}` : []));

async function onDump(env = {}) {
  const home = await temporaryFolder('views');
  const exa = await createExa({ env: { EXA_HOME: home.path, EXA_FROM, ...env } });
  onTestFinished(() => exa.close().then(home.release));
  return exa;
}

it('knows only fields that the reads declare', async () => {
  const { executor, run } = await onDump();
  for (const { operation } of (await run('views_components')).sources)
    expect(executor.operation(operation)).toMatchObject({ effect: 'read', audience: 'anyone' });
  const paths = [
    ...KNOWN_MAPPINGS.flatMap(
      ({ operation, mapping: { rows, columns, label, status, detail, value, at, resource, stat } }) =>
        [
          ...columnsIn([columns, label, status, detail, value, at, resource].join()).map(
            ({ path }) => `${rows}.0.${path}`,
          ),
          stat ?? rows,
        ].map((path) => [operation, path]),
    ),
    ...Object.entries({
      k8s_list: 'more onlyNamespace items.0.health',
      k8s_logs: 'lines omitted matches.0.line matches.0.pod matches.0.count',
      services_logs: 'lines omitted source',
      pipeline_logs: 'lines isCut',
      pipeline_runs: 'hasMore gaps.0.reason',
      finops_cost: 'totalRows',
      metrics_alerts: 'hasRules warnings',
      incidents_list: 'monitor.isRunning monitor.blindScanners',
      models_info: 'served.0.expected',
      models_diff: 'first second metrics.0.first params.0.second datasets.0.name',
      k8s_compare: 'baseline results.0.context results.0.output.diff results.0.output.total results.0.error.message',
      why: 'upstream changes.0.distance health pods.0.health',
    }).flatMap(([operation, fields]) => fields.split(' ').map((path) => [operation, path])),
  ];
  for (const [operation, path] of paths)
    expect(() => requirePath(executor.operation(operation), path), `${operation} ${path}`).not.toThrow();
  expect(() => requirePath(executor.operation('k8s_capacity'), 'rows.0.memory.spare')).toThrow('no field "spare"');
});

/** A widget repeats its read unasked. Before you add one here, make sure that it is not `isCostly`. */
const SOURCES = `approvals_list audit_site diagnose drift_auto_retrain_status drift_input drift_status fairness
  finops_budget_status finops_carbon finops_cost inbox_list inbox_mutes incidents_list incidents_show k8s_apis k8s_capacity
  k8s_compare k8s_describe k8s_events k8s_fleet k8s_gitops k8s_graph k8s_health k8s_list k8s_logs k8s_risk k8s_timeline
  metrics_alerts metrics_baseline metrics_check metrics_list metrics_query metrics_recipe metrics_recipes metrics_trend
  models_cost models_datasets models_diff models_info models_lineage models_list modelzoo_config modelzoo_events
  modelzoo_status monitor_findings monitor_fixes monitor_simulate monitor_status pipeline_deployments pipeline_list
  pipeline_logs pipeline_runs plans_awaiting plans_check plans_list plans_runs plans_show plans_status plans_usage
  plans_versions postmortem report retrain_status scaffold_preview scan serve_models serve_requests serve_stats
  services_list services_logs slo_status status why`.split(/\s+/);

it('lets a widget use only the reads that are known to be free', async () => {
  const { operations } = (await onDump()).executor;
  expect(
    operations
      .filter(isSource)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(SOURCES);
});

it("erases a person's views and links with the rest of their data, from the files too", async () => {
  const exa = await onDump();
  const BEN = { principal: 'ben' };
  const { view } = await exa.run('views_create', { title: 'plum-orchard' });
  await exa.run('views_edit', { view: view.id, title: 'Later' });
  const { link } = (await exa.run('views_share', { view: view.id })).view;
  await exa.run('views_create', { title: 'Kept' }, BEN);
  const confirmation = 'erase-owned-memory';
  await exa.run('memory_delete', { session: 'one', confirmation });

  await expect(exa.run('memory_delete', { kind: 'all' })).rejects.toThrow('You would lose 1 view.');
  expect(await exa.run('memory_delete', { kind: 'all', confirmation })).toMatchObject({ views: 1 });
  await expect(exa.run('views_get', { view: link }, BEN)).rejects.toMatchObject({ code: 'not_found' });
  const home = exa.settings.EXA_HOME;
  const stored = readdirSync(home).flatMap((name) =>
    name.startsWith('exa.db') ? readFileSync(join(home, name), 'latin1') : [],
  );
  expect(['plum-orchard', link, 'Kept'].filter((text) => stored.join().includes(text))).toEqual(['Kept']);
});

it('shows the built-in views of a dump with no database, and says what they leave out', async () => {
  const exa = await onDump();
  const views = ['cluster', 'namespace:demo', 'workload:demo:deployment:cart', 'model:churn'];
  const [cluster, space, cart, model] = await Promise.all(views.map((view) => exa.run('views_show', { view })));
  expect([cluster, space, cart].flatMap(failuresIn)).toEqual([]);
  expect([byWidget(cluster).pods.data.value, byWidget(model).findings.data.items]).toEqual([13, []]);
  expect(byWidget(model).drift.data.items).toMatchObject([{ health: 'unknown' }]);
  expect(byWidget(space).faults).toMatchObject({ state: 'partial', data: { value: 4, health: 'critical' } });
  expect(
    byWidget(space)
      .readiness.data.items.map(({ health }) => health)
      .join(),
  ).toBe('warning,warning,warning,critical,ok');
  expect(byWidget(cart)['what-changed'].data.changes).toMatchObject([{ title: expect.stringContaining('128Mi') }]);
  expect(cart.view.omitted).toMatchObject([{ titles: ['CPU', 'Memory'] }, { titles: ['Restart'] }]);
  expect(model.view.omitted[0].reason).toContain('model registry');
  expect(existsSync(join(exa.settings.EXA_HOME, 'exa.db'))).toBe(false);
  await expect(exa.run('views_get', { view: 'workload:demo:deployment:a"}' })).rejects.toThrow(
    'no name of a Kubernetes object',
  );
  const unchecked = { title: 'Up', widgets: [{ kind: 'stat', title: 'Up', query: 'up' }] };
  await expect(exa.run('views_create', unchecked)).rejects.toThrow('cannot be checked');
});

it.each(['anthropic', 'openai', 'ollama'])(
  'lets a model on %s build a view, mend it, and edit it in a later turn',
  async (format) => {
    const pods = { kind: 'table', title: 'Pods', operation: 'k8s_list', input: { kind: 'pods' }, width: 6 };
    const create = (more) => ({
      toolCalls: [
        {
          name: 'views_create',
          input: {
            title: 'Demo',
            widgets: [
              { kind: 'stat', title: 'Faults', operation: 'scan' },
              { ...pods, ...more },
            ],
          },
        },
      ],
    });
    const widen = ({ raw }) => ({
      toolCalls: [{ name: 'views_update', input: { view: /v-[\da-f]{12}/.exec(raw)[0], widget: 2, width: 9 } }],
    });
    const done = () => ({ text: 'Done.' });
    const script = [() => create({ columns: 'name,stats' }), () => create(), done, widen, done, () => create(), done];
    const model = await startModelDouble({ format, reply: (request, index) => script[index](request) });
    onTestFinished(model.stop);
    const exa = await onDump(model.env);

    const built = await exa.run('ask', { question: 'build me a dashboard for the demo namespace', session: 'one' });
    expect(model.requests[1].raw).toContain('Did you mean status?');
    expect(model.requests[0].body.tools.length).toBeLessThanOrEqual(20);
    await exa.run('views_share', { view: 'Demo' });
    const edited = await exa.run('ask', { question: 'make the second one wider', session: 'one' });
    expect(model.requests[4].raw).toContain('Its link still shows version 1');
    expect([built.skill, edited.skill]).toEqual(['view_designer', 'view_designer']);
    expect((await exa.run('views_get', { view: 'Demo' })).view).toMatchObject({
      version: 2,
      widgets: [{ width: 3 }, { id: 'pods', width: 9 }],
    });

    await exa.run('ask', { question: 'build me a dashboard for the demo namespace', readOnly: true });
    expect(
      JSON.stringify(model.requests[5].body.tools)
        .match(/"views_\w+/g)
        .sort()
        .join(''),
    ).toBe('"views_components"views_get"views_list"views_show');
    expect((await exa.run('views_list')).views).toHaveLength(1);
  },
);

describe.skipIf(!labHas('kubernetes') || !labHas('prometheus'))('on a real control plane and Prometheus', () => {
  let cluster, prometheus, exa;
  const ofPod = (pod) => ({ namespace: 'demo', pod, container: 'app' });
  const create = (...widgets) => exa.run('views_create', { title: 'Live', widgets });
  const show = async (widgets, more) =>
    byWidget(await exa.run('views_show', { view: (await create(...widgets)).view.id, ...more }));
  const scale = (replicas) => ({ resource: 'deployment/web', namespace: 'demo', replicas });

  beforeAll(async () => {
    const series = [
      ...['web-85fff5fc57-2s6fj', 'web-api-85fff5fc57-7qpwd'].flatMap((pod) => [
        { metric: 'container_memory_working_set_bytes', labels: ofPod(pod), value: 2 ** 26, hours: 1 },
        { metric: 'container_cpu_usage_seconds_total', labels: ofPod(pod), rate: 0.25, hours: 1 },
      ]),
      {
        metric: 'queue_depth',
        labels: { queue: 'mail' },
        value: (ago) => (ago > 1 && ago < 2 ? undefined : 40),
        hours: 4,
      },
      { metric: 'queue_depth', labels: { queue: 'jobs' }, value: 7, hours: 4 },
      { metric: 'queue_depth', labels: { queue: 'gone' }, value: (ago) => (ago > 0.5 ? 99 : undefined), hours: 4 },
      ...[
        ['success', 2],
        ['failure', 0.5],
      ].map(([outcome, rate]) => ({
        metric: `model_infer_request_${outcome}_total`,
        labels: { model: 'churn', version: '1' },
        rate,
        hours: 1,
      })),
      { metric: 'up', labels: { job: 'web' }, value: 1, hours: 1 },
    ];
    [cluster, prometheus] = await Promise.all([startCluster(), startPrometheus({ series })]);
    await injectFault(cluster, { fault: 'bad-image', namespace: 'demo', name: 'shop' });
    await cluster.apply([deployment({ namespace: 'demo', name: 'web' })]);
    await rolloutOf(cluster, 'demo', 'web');
    exa = await createExa({
      env: {
        EXA_HOME: join(cluster.dir, 'exa'),
        KUBECONFIG: cluster.kubeconfig,
        PROMETHEUS_URL: prometheus.url,
        EXA_STEADY_SECONDS: '1',
        EXA_API_KEYS: JSON.stringify({ kim: 'kim-key-0123456789abc', bob: 'bob-key-0123456789abc' }),
        EXA_API_NAMESPACES: JSON.stringify({ kim: ['demo'] }),
      },
    });
  });
  afterAll(async () => {
    await exa?.close();
    await Promise.all([cluster?.stop(), prometheus?.stop()]);
  });

  it("saves, fills and prints the catalogue's example of every kind", async () => {
    const { kinds, presets } = await exa.run('views_components');
    const { view } = await create(...kinds.map(({ example }) => example));
    const shown = await exa.run('views_show', { view: view.id });
    expect(shown.readings.map(({ data, empty, error }) => empty ?? error ?? data.kind)).toEqual(
      kinds.map(({ kind }) => kind).filter((kind) => kind !== 'section' && kind !== 'tabs'),
    );
    expect(exa.executor.operation('views_show').present(shown, plainStyle(String))).toMatch(
      /1\/1 +Running[\s\S]*64 MiB[\s\S]*replicas: 2/,
    );

    expect(presets.filter(({ problem }) => problem)).toEqual([]);
    const input = { view: view.id, preset: 'faults', input: { namespace: 'demo' } };
    expect((await exa.run('views_add', input)).view.widgets.at(-1)).toMatchObject({
      operation: 'scan',
      input: input.input,
    });
  });

  it('judges objects by the columns that the API server prints', async () => {
    const { pods, readiness } = byWidget(await exa.run('views_show', { view: 'namespace:demo' }));
    expect(pods.data).toMatchObject({ value: 4, health: 'critical', detail: '2 unhealthy' });
    expect(readiness.data.items).toMatchObject([
      { status: '0/2 ready', health: 'critical', resource: { kind: 'Deployment', namespace: 'demo', name: 'shop' } },
      { status: '2/2 ready', health: 'ok' },
    ]);
    const shown = await exa.run('views_show', { view: 'cluster' });
    expect([failuresIn(shown), byWidget(shown).nodes.data.health]).toEqual([[], 'ok']);
    expect(['pods', 'ready-pods', 'nodes'].flatMap((id) => byWidget(shown)[id].gaps)).toEqual([]);
  });

  it("charts a workload's own pods, and none of a workload whose name begins alike", async () => {
    const shown = await exa.run('views_show', { view: 'workload:demo:deployment:web' });
    expect([failuresIn(shown), shown.view.omitted]).toEqual([[], []]);
    expect(byWidget(shown).cpu.data.series.map(({ name }) => name)).toEqual(['web-85fff5fc57-2s6fj']);
    expect(byWidget(shown).status.data.items).toMatchObject([{ health: 'ok' }]);
  });

  it("charts a model's traffic, and says so of one that has none", async () => {
    const trafficOf = async (model) =>
      (await exa.run('views_data', { view: `model:${model}`, widget: 'traffic' })).reading;
    const { series } = (await trafficOf('churn')).data;
    expect(series.map(({ name, points }) => [name, points[60][1]])).toEqual([
      ['v1 answered', expect.closeTo(2)],
      ['v1 failed', expect.closeTo(0.5)],
    ]);
    expect((await trafficOf('idle')).empty).toContain('no request metrics');
  });

  it("draws the viewer's range, with a break where samples are missing, and no ended series as current", async () => {
    const { depth, most, gone } = await show(
      [
        { kind: 'time_series', title: 'Depth', query: 'queue_depth' },
        { kind: 'stat', title: 'Most', query: 'queue_depth', input: { since: '3h' }, warning: 30, critical: 50 },
        { kind: 'stat', title: 'Gone', query: 'queue_depth{queue="gone"}', warning: 100 },
      ],
      { since: '3h' },
    );
    expect(depth.data.to - depth.data.from).toBeCloseTo(3 * 3_600_000, -1);
    const shapes = depth.data.series.map(({ name, points }) => [
      name,
      ...points.map(([, value]) => value).filter((value, at, all) => value !== all[at - 1]),
    ]);
    expect(shapes).toEqual([
      ['gone', 99, null],
      ['mail', 40, null, 40],
      ['jobs', 7],
    ]);
    expect(most.data).toMatchObject({ value: 40, health: 'warning', detail: 'The highest of 2 series' });
    expect(gone.data).toMatchObject({ value: null, health: 'unknown' });
  });

  it.each([
    ['sum(queue_depth', /Widget "Q": /],
    ['queue_dept', /Did you mean queue_depth\?/],
    ['sum by (queu) (queue_depth)', /Did you mean queue\?/],
  ])('saves no view with the query %s', async (query, message) => {
    await expect(create({ kind: 'time_series', title: 'Q', query })).rejects.toThrow(message);
  });

  it('warns of a query that is right and gives nothing', async () => {
    const { warnings } = await create({ kind: 'time_series', title: 'Q', query: 'queue_depth{queue="mial"}' });
    expect(warnings.at(-1)).toContain('Did you mean mail');
  });

  it.each(['k8s_apply_access', 'fix', 'actions_undo', 'actions_approve', 'scan'])(
    'makes no button of %s',
    async (operation) => {
      await expect(create({ kind: 'action', title: 'Go', operation })).rejects.toThrow(
        'is not a write that a button may store',
      );
    },
  );

  it('makes no button for a workload that is not there', async () => {
    const input = { ...scale(3), resource: 'deployment/absent' };
    await expect(create({ kind: 'action', title: 'Scale', operation: 'k8s_scale', input })).rejects.toThrow(
      /^Widget "Scale": .*absent/,
    );
  });

  it('proposes what a button stored in the version that was seen, as whoever presses it', async () => {
    const { id } = (await create({ kind: 'action', title: 'Scale', operation: 'k8s_scale', input: scale(3) })).view;
    const press = { view: (await exa.run('views_share', { view: id })).view.link, widget: 'scale', version: 1 };
    const bob = await exa.as({ principal: 'bob' });
    await expect(bob.run('views_press', { ...press, input: scale(9) })).rejects.toThrow('has no field "input"');
    await expect(bob.run('views_press', press, { origin: 'model' })).rejects.toThrow('Only a person');
    const { action } = await bob.run('views_press', press, { idempotencyKey: 'once' });
    expect(action).toMatchObject({
      name: 'k8s_scale',
      input: scale(3),
      status: 'pending',
      proposedBy: 'bob',
      via: 'view',
    });
    expect((await bob.run('views_press', press, { idempotencyKey: 'once' })).action.id).toBe(action.id);

    await exa.run('views_update', { view: id, widget: 'scale', input: scale(0) });
    await expect(bob.run('views_press', press)).rejects.toMatchObject({ code: 'conflict' });
    expect((await bob.run('actions_approve', { id: action.id })).action.status).toBe('verified');
  });

  it('shows a key that is kept to namespaces only what it could read by itself', async () => {
    const { view } = await create(
      { kind: 'table', title: 'Pods', operation: 'k8s_list', input: { kind: 'pods' } },
      { kind: 'stat', title: 'Depth', query: 'sum(queue_depth)' },
      { kind: 'action', title: 'Scale', operation: 'k8s_scale', input: scale(4) },
      { kind: 'status_list', title: 'Incidents', operation: 'incidents_list' },
      { kind: 'stat', title: 'Fixes', operation: 'monitor_fixes', warning: 1 },
    );
    const { link } = (await exa.run('views_share', { view: view.id })).view;
    const kim = await exa.as({ principal: 'kim' });
    const { readings } = await kim.run('views_show', { view: link });
    expect(readings.map(({ state, error }) => error?.code ?? state)).toEqual([
      'forbidden',
      'forbidden',
      'forbidden',
      'partial',
      'partial',
    ]);
    expect(readings[4].data).toMatchObject({ value: 0, health: 'unknown' });
    expect(readings[3].gaps).toContainEqual({ reason: 'This covers only what you may read.' });
    await expect(kim.run('views_press', { view: link, widget: 'scale', version: 1 })).rejects.toMatchObject({
      code: 'forbidden',
    });
  });
});
