import { type Cluster, injectFault, waitFor } from '@exaops/lab';
import type { callOperation } from './server.ts';
import type { User } from './start-stage.ts';

// All of it goes in through Exa's own operations.
type Run = (operation: string, input?: object, as?: User) => ReturnType<typeof callOperation>;

export async function seedObjectives(run: Run) {
  const objectives = { shop: {}, payments: {}, web: { latency: '250ms' } };
  for (const [name, more] of Object.entries(objectives))
    await run('slo_set', {
      resource: `service/${name}`,
      namespace: 'demo',
      availability: 99.9,
      windowDays: 7,
      ...more,
    });
  await run('slo_set', { model: 'fraud', availability: 99.5, windowDays: 1 });
}

/** Bell-shaped, and the same at every call. */
const bell = (index: number, mean: number, spread: number) =>
  mean + spread * 2 * ([0.618034, 0.414214, 0.732051].reduce((sum, step) => sum + ((index * step) % 1), 0) - 1.5);

const samples = (size: number, hoursAgo: number, shift: number) =>
  Array.from({ length: size }, (_, index) => ({
    time: new Date(Date.now() - hoursAgo * 3_600_000 - (size - index) * 10_000).toISOString(),
    prediction: bell(index, 10 + shift, 1),
    age: bell(index * 7 + 3, 40 + 3 * shift, 5),
    income: bell(index * 11 + 5, 50, 9),
  }));

/** `churn` has drifted, and `fraud` has not. */
export async function seedModels(run: Run) {
  for (const [model, shift] of Object.entries({ churn: 3.5, fraud: 0 })) {
    await run('drift_ingest', { model, rows: samples(500, 12, 0) });
    await run('drift_baseline', { model });
    await run('drift_ingest', { model, rows: samples(200, 0, shift) });
  }
  await run('finops_budget_set', { name: 'growth', usd: 500 });
}

/** Resolves with the monitor's open finding about that Deployment, once it has a fix. */
export function findingOf(run: Run, namespace: string, name: string) {
  return waitFor(`a finding about ${namespace}/${name}`, async () => {
    const { findings } = await run('scan', { namespace });
    const finding = findings.find(({ resource, fix }) => resource.name === name && fix);
    return JSON.stringify(await run('monitor_findings', { namespace })).includes(finding.id) && finding;
  });
}

async function approve(run: Run, { id }) {
  const { action } = await run('actions_approve', { id });
  if (action.status !== 'verified') throw new Error(`The action ${id} is ${action.status}: ${action.detail}`);
  return action;
}

/** In namespace `orders`: `billing` was fixed, the fix undone, and fixed again. A plan mended `checkout`. */
async function seedIncidents(run: Run, cluster: Cluster) {
  const namespace = 'orders';
  const fix = async () => {
    const { id } = await findingOf(run, namespace, 'billing');
    return approve(run, (await run('fix', { finding: id, namespace })).action);
  };
  async function fixTwice() {
    await injectFault(cluster, { fault: 'crash', namespace, name: 'billing' });
    const undo = await run('actions_undo', { id: (await fix()).id });
    await run('actions_approve', { id: undo.action.id });
    await approve(run, (await run('k8s_rollback', { resource: 'deployment/billing', namespace })).action);
  }
  async function runPlan() {
    await injectFault(cluster, { fault: 'bad-image', namespace, name: 'checkout' });
    const { id } = await findingOf(run, namespace, 'checkout');
    const started = await run('plans_run', { subject: id, namespace, model: false });
    const { actions } = await run('actions_list', { status: 'pending' });
    await approve(
      run,
      actions.find((action) => JSON.stringify(started).includes(action.id)),
    );
    await waitFor(
      'the run to end',
      async () => (await run('plans_status', { id: started.run.id })).run.status === 'complete',
    );
  }
  await Promise.all([fixTwice(), runPlan()]);
}

const KAFKA_SKILL = `---
name: kafka
description: Diagnoses Kafka brokers, consumer lag and under-replicated partitions.
keywords: [kafka, broker, partition, consumer lag]
examples:
  - why is the consumer lag of the orders topic growing
  - are any kafka partitions under-replicated
  - which broker is the controller
tools: [why, k8s_list, k8s_logs, metrics_query]
---
You look after Kafka on Kubernetes. Check the brokers' pods first, then the lag of each consumer group.
`;

async function seedReviews(run: Run) {
  await run('skills_new', { text: KAFKA_SKILL });
  await run('skills_correct', { skill: 'finops', question: 'what did the nightly jobs burn through' });
  await run('remember_preference', { topic: 'restarts', value: 'Never restart payments during business hours.' });
  await run('memory_add_fact', {
    text: 'The payments database fails over every Sunday at 02:00 UTC.',
    bucket: 'shared',
  });
  const procedures = {
    'Recover from a missing image tag': [
      'Read the events of the pod.',
      'Compare the last two revisions.',
      'Roll back.',
    ],
    'Raise a memory limit safely': [
      'Read the working set of the last day.',
      'Raise the limit to a third above its peak.',
    ],
  };
  for (const [task, steps] of Object.entries(procedures))
    await approve(run, (await run('record_procedure', { task, steps: steps.join('\n') })).action);
}

export async function seedHistory(run: Run, cluster: Cluster) {
  await seedIncidents(run, cluster);
  await seedReviews(run);
  await run('ask', { question: 'What is broken in demo?', namespace: 'demo' });
  await run('ask', { question: 'Why is shop down?', namespace: 'demo' });
  await run('ask', { question: 'Why is shop down?', namespace: 'demo' }, 'bob');
}
