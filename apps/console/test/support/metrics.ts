import type { Cluster, LabSeries, PrometheusOptions } from '@exaops/lab';

const MEBIBYTE = 2 ** 20;
const GIBIBYTE = 2 ** 30;
const HOURS = 72;

/** A day's rise and fall around `level`, with a ripple that differs by `seed`. */
const wave =
  (level: number, seed: number, swing = 0.25) =>
  (hoursAgo: number) =>
    level *
    (1 +
      swing * Math.sin((hoursAgo * Math.PI) / 12 + seed) +
      (swing / 5) * Math.sin(hoursAgo * (17 + seed)) * Math.cos(hoursAgo * 5 + seed));

const gauge = (metric, labels, value, hours = HOURS): LabSeries => ({ metric, labels, value, hours });
const counter = (metric, labels, rate, hours = HOURS): LabSeries => ({ metric, labels, rate, hours });

function podSeries({ metadata, spec, status }, seed: number): LabSeries[] {
  const pod = { namespace: metadata.namespace, pod: metadata.name };
  const container = { ...pod, container: 'app' };
  const [{ ready, restartCount, state }] = status.containerStatuses;
  const replicaset = metadata.ownerReferences[0].name;
  const memory = Number.parseInt(spec.containers[0].resources.limits.memory, 10) * MEBIBYTE;
  const hours = ready ? HOURS : 0.5;
  const share = ready ? 1 : 0.05;
  return [
    gauge('kube_pod_info', { ...pod, node: spec.nodeName }, 1),
    gauge(
      'kube_pod_owner',
      { ...pod, owner_is_controller: 'true', owner_kind: 'ReplicaSet', owner_name: replicaset },
      1,
    ),
    gauge('kube_pod_status_phase', { ...pod, phase: status.phase }, 1),
    gauge('kube_pod_status_ready', { ...pod, condition: String(ready) }, 1),
    gauge('kube_pod_container_resource_requests', { ...container, resource: 'cpu' }, 0.05),
    gauge('kube_pod_container_resource_requests', { ...container, resource: 'memory' }, memory),
    gauge('kube_pod_container_resource_limits', { ...container, resource: 'memory' }, memory),
    gauge('kube_pod_container_status_restarts_total', container, (ago) => Math.round(restartCount * (1 - ago / hours))),
    ...(state.waiting
      ? [gauge('kube_pod_container_status_waiting_reason', { ...container, reason: state.waiting.reason }, 1)]
      : []),
    gauge(
      'container_memory_working_set_bytes',
      container,
      wave(share * (metadata.labels.app === 'cart' ? 180 : 48 + 6 * seed) * MEBIBYTE, seed, 0.06),
    ),
    counter('container_cpu_usage_seconds_total', container, wave(share * (0.018 + 0.002 * seed), seed)),
    counter('container_network_receive_bytes_total', pod, wave(share * 42_000, seed)),
    counter('container_network_transmit_bytes_total', pod, wave(share * 160_000, seed)),
  ].map((series) => ({ ...series, hours }));
}

function deploymentSeries({ metadata: { namespace, name }, spec, status }, seed: number): LabSeries[] {
  const labels = { namespace, deployment: name };
  const available = status.availableReplicas ?? 0;
  const requests = wave(20 + 8 * seed, seed);
  // A workload with no pod left has failed every request for a quarter of an hour.
  const failing = (ago: number) => (available === 0 && ago < 0.25 ? 1 : name === 'payments' ? 0.0008 : 0.0001);
  const service = { namespace, service: name };
  const buckets = { '0.05': 0.55, '0.1': 0.88, '0.25': 0.996, '0.5': 0.999, '+Inf': 1 };
  return [
    gauge('kube_deployment_spec_replicas', labels, spec.replicas),
    gauge('kube_deployment_status_replicas_available', labels, (ago) => (ago < 0.25 ? available : spec.replicas)),
    counter('http_requests_total', { ...service, code: '200' }, (ago) => requests(ago) * (1 - failing(ago)), 168),
    counter('http_requests_total', { ...service, code: '503' }, (ago) => requests(ago) * failing(ago), 168),
    ...Object.entries(buckets).map(([le, share]) =>
      counter('http_request_duration_seconds_bucket', { ...service, le }, (ago) => requests(ago) * share),
    ),
    counter('http_request_duration_seconds_count', service, requests),
  ];
}

function nodeSeries({ metadata: { name } }, seed: number): LabSeries[] {
  const node = { node: name, instance: name };
  return [
    gauge('node_memory_MemTotal_bytes', node, 32 * GIBIBYTE),
    gauge('node_memory_MemAvailable_bytes', node, wave((14 + 3 * seed) * GIBIBYTE, seed, 0.08)),
    counter('node_cpu_seconds_total', { ...node, cpu: '0', mode: 'idle' }, wave(0.6 + 0.05 * seed, seed, 0.15)),
  ];
}

/** A model's requests, and a training pod that has come and gone, which is what its cost is made of. */
function modelSeries(model: string, seed: number): LabSeries[] {
  const served = { model, version: '1' };
  const requests = wave(6 + 9 * seed, seed);
  const pod = { namespace: 'ml', pod: `train-${model}` };
  const whileTraining = (value: number) => (ago: number) => (ago > 2 && ago < 14 - 8 * seed ? value : undefined);
  const labels = { label_exaops_model: model, label_exaops_model_version: '1', label_exaops_project: 'growth' };
  return [
    counter('model_infer_request_success_total', served, requests),
    counter('model_infer_request_failure_total', served, 0.001),
    counter('model_infer_request_duration_count', served, requests),
    counter('model_infer_request_duration_sum', served, (ago) => requests(ago) * 0.03),
    gauge('kube_pod_status_phase', { ...pod, phase: 'Running' }, whileTraining(1)),
    gauge('kube_pod_labels', { ...pod, ...labels }, whileTraining(1)),
    gauge('kube_pod_container_resource_requests', { ...pod, container: 'train', resource: 'cpu' }, whileTraining(8)),
    gauge(
      'kube_pod_container_resource_requests',
      { ...pod, container: 'train', resource: 'nvidia_com_gpu' },
      whileTraining(2),
    ),
  ];
}

/** Made-up history, under the usual exporters' names, for what the cluster holds in namespace `demo` now. */
export async function metricsOf(cluster: Cluster): Promise<PrometheusOptions> {
  const list = async (path: string) => (await cluster.get(path)).items;
  const owners = (await list('/apis/apps/v1/namespaces/demo/replicasets')).map(({ metadata }) => {
    const owner = {
      owner_is_controller: 'true',
      owner_kind: 'Deployment',
      owner_name: metadata.ownerReferences[0].name,
    };
    return gauge('kube_replicaset_owner', { namespace: 'demo', replicaset: metadata.name, ...owner }, 1);
  });
  const rate = (matcher: string) => `sum by (namespace,service) (rate(http_requests_total{${matcher}}[5m]))`;
  return {
    series: [
      ...owners,
      ...(await list('/api/v1/namespaces/demo/pods')).flatMap(podSeries),
      ...(await list('/apis/apps/v1/namespaces/demo/deployments')).flatMap(deploymentSeries),
      ...(await list('/api/v1/nodes')).flatMap(nodeSeries),
      ...['churn', 'fraud'].flatMap(modelSeries),
    ],
    rules: [
      {
        alert: 'HighErrorRate',
        expr: `${rate('code=~"5.."')} / ${rate('')} > 0.05`,
        labels: { severity: 'critical' },
        annotations: { summary: 'Over 5% of the requests to {{ $labels.service }} fail.' },
      },
    ],
  };
}
