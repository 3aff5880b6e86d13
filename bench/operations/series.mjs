// What Prometheus holds.

/** The namespace with a week of history. For all pods, that would be hundreds of millions of samples. */
export const WATCHED = { namespace: 'shop' };

const REPLICAS = 5;
const ALIASES = ['Production', 'Canary', 'Staging'];
const MONTH_HOURS = 30 * 24;

const seriesOfEach = (length, seriesOf) => Array.from({ length }, (_, at) => seriesOf(at)).flat();

function recentUse(at) {
  const labels = { namespace: `team-${Math.floor(at / 100)}`, pod: `svc-${at}`, container: 'app' };
  return [
    { metric: 'container_cpu_usage_seconds_total', labels, rate: 0.1, hours: 1 },
    { metric: 'container_memory_working_set_bytes', labels, value: 2e8, hours: 1 },
  ];
}

function weekOfWorkload(at) {
  const name = `shop-${at}`;
  const replicaset = `${name}-5d8f`;
  const ownedBy = (owner_kind, owner_name) => ({ ...WATCHED, owner_kind, owner_name, owner_is_controller: 'true' });
  const daily = (mean) => (hoursAgo) => mean * (1 + 0.2 * Math.sin((2 * Math.PI * hoursAgo) / 24));
  const ofPod = (replica) => {
    const pod = `${replicaset}-${replica}`;
    const labels = { ...WATCHED, pod, container: 'app' };
    return [
      { metric: 'kube_pod_owner', labels: { ...ownedBy('ReplicaSet', replicaset), pod }, value: 1 },
      { metric: 'container_cpu_usage_seconds_total', labels, rate: daily(0.1) },
      { metric: 'container_memory_working_set_bytes', labels, value: daily(2e8) },
      { metric: 'kube_pod_container_status_restarts_total', labels, rate: 0 },
    ];
  };
  return [
    { metric: 'kube_replicaset_owner', labels: { ...ownedBy('Deployment', name), replicaset }, value: 1 },
    ...seriesOfEach(REPLICAS, ofPod),
  ];
}

function requestsAtReplica(model, replica) {
  const metric = 'ray_examlops_predict_requests_total';
  return ALIASES.flatMap((alias) => {
    const labels = { model_name: model, alias, replica: `replica-${replica}` };
    return [
      { metric, labels: { ...labels, status: 'success' }, rate: 5, hours: 6 },
      { metric, labels: { ...labels, status: 'error' }, rate: 0.001, hours: 6 },
    ];
  });
}

/** A pod of a model as kube-state-metrics saw it, between two times in hours ago. */
function podOfModel(pod, owners, { from, until }) {
  const labels = { namespace: 'training', pod, uid: pod };
  const whileRunning = (value) => ({ hours: from, value: (hoursAgo) => (hoursAgo >= until ? value : undefined) });
  const requested = (resource, amount) => ({
    metric: 'kube_pod_container_resource_requests',
    labels: { ...labels, container: 'app', resource },
    ...whileRunning(amount),
  });
  return [
    { metric: 'kube_pod_status_phase', labels: { ...labels, phase: 'Running' }, ...whileRunning(1) },
    { metric: 'kube_pod_labels', labels: { ...labels, ...owners }, ...whileRunning(1) },
    requested('cpu', 4),
    requested('nvidia_com_gpu', 1),
  ];
}

/** Runs of an hour each, and one pod that ran throughout, so that the month has no gap. */
function monthOfTraining(model, runs) {
  const ofRun = (at) => {
    const from = 2 + ((MONTH_HOURS - 2) * at) / runs;
    const owners = {
      label_exaops_model: model,
      label_exaops_model_version: `${1 + (at % 2)}`,
      label_exaops_run: `run-${at}`,
    };
    return podOfModel(`train-${at}`, owners, { from, until: from - 1 });
  };
  return [
    ...podOfModel('evaluator', { label_exaops_model: model }, { from: MONTH_HOURS, until: 0 }),
    ...seriesOfEach(runs, ofRun),
  ];
}

export const seriesFor = (model, { pods, watchedPods, modelReplicas, trainingPods }) => [
  { metric: 'up', labels: { job: 'api' }, value: 1 },
  { metric: 'http_requests_total', labels: { namespace: 'team-0', service: 'svc-1', code: '200' }, rate: 5 },
  ...seriesOfEach(pods, recentUse),
  ...seriesOfEach(watchedPods / REPLICAS, weekOfWorkload),
  ...seriesOfEach(modelReplicas, (replica) => requestsAtReplica(model, replica)),
  ...monthOfTraining(model, trainingPods),
];
