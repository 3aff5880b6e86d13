import { errorShare, INGRESSES, ROUTES, requestRate } from '../promql/traffic.ts';
import type { RecipeTable } from './recipe.ts';

const CONTAINERS = '{container!~"|POD",$ns}';
const CPU = `max by (namespace,pod,container) (rate(container_cpu_usage_seconds_total${CONTAINERS}[5m]))`;
const MEMORY = `max by (namespace,pod,container) (container_memory_working_set_bytes${CONTAINERS})`;
const CLAIM = 'max by (namespace,persistentvolumeclaim)';

const shareOf = (use: string, bound: 'requests' | 'limits', resource: string): string =>
  `${use} / max by (namespace,pod,container) (kube_pod_container_resource_${bound}{resource="${resource}",$ns})`;
const podRate = (metric: string): string => `sum by (namespace,pod) (rate(${metric}[5m]))`;
const shortOf = (label: string, wanted: string, ready: string): string =>
  `max by (namespace,${label}) (kube_${label}_${wanted}{$ns} - kube_${label}_${ready}{$ns}) > 0`;
const volumeShare = (used: string, free: string): string =>
  `${CLAIM} (kubelet_volume_stats_${used}{$ns} / (kubelet_volume_stats_${used}{$ns} + kubelet_volume_stats_${free}{$ns}))`;

export const WORKLOAD_RECIPES: Record<string, RecipeTable> = {
  cpu: {
    cpu_by_pod: ['CPU in use, by pod', 'cores', `sum by (namespace,pod) (${CPU})`],
    cpu_by_namespace: ['CPU in use, by namespace', 'cores', `sum by (namespace) (${CPU})`],
    cpu_of_request: ['CPU use as a share of the request', 'ratio', shareOf(CPU, 'requests', 'cpu')],
    cpu_of_limit: ['CPU use as a share of the limit', 'ratio', shareOf(CPU, 'limits', 'cpu')],
    cpu_throttling: [
      'Share of periods in which a pod was throttled',
      'ratio',
      `${podRate(`container_cpu_cfs_throttled_periods_total${CONTAINERS}`)} / (${podRate(`container_cpu_cfs_periods_total${CONTAINERS}`)} > 0)`,
    ],
  },
  memory: {
    memory_by_pod: ['Working set, by pod', 'bytes', `sum by (namespace,pod) (${MEMORY})`],
    memory_by_namespace: ['Working set, by namespace', 'bytes', `sum by (namespace) (${MEMORY})`],
    memory_of_request: ['Working set as a share of the request', 'ratio', shareOf(MEMORY, 'requests', 'memory')],
    memory_of_limit: ['Working set as a share of the limit', 'ratio', shareOf(MEMORY, 'limits', 'memory')],
    oom_killed: [
      'Containers whose last run was OOM-killed',
      'number',
      'max by (namespace,pod,container) (kube_pod_container_status_last_terminated_reason{reason="OOMKilled",$ns}) == 1',
    ],
  },
  network: {
    network_received: ['Traffic in, by pod', 'bytes/s', podRate('container_network_receive_bytes_total{pod!="",$ns}')],
    network_sent: ['Traffic out, by pod', 'bytes/s', podRate('container_network_transmit_bytes_total{pod!="",$ns}')],
    network_drops: [
      'Dropped incoming packets, by pod',
      'per second',
      `${podRate('container_network_receive_packets_dropped_total{pod!="",$ns}')} > 0`,
    ],
    dns_responses: ['DNS answers, by code', 'per second', 'sum by (rcode) (rate(coredns_dns_responses_total{}[5m]))'],
    dns_latency: [
      'p99 of DNS lookups',
      'seconds',
      'histogram_quantile(0.99, sum by (le) (rate(coredns_dns_request_duration_seconds_bucket{}[5m])))',
    ],
  },
  storage: {
    volume_fullness: ['How full each volume is', 'ratio', volumeShare('used_bytes', 'available_bytes')],
    volume_free: ['Space left on each volume', 'bytes', `sort(${CLAIM} (kubelet_volume_stats_available_bytes{$ns}))`],
    volume_inodes: ['Share of inodes in use on each volume', 'ratio', volumeShare('inodes_used', 'inodes_free')],
    disk_writes: ['Bytes written, by pod', 'bytes/s', podRate(`container_fs_writes_bytes_total${CONTAINERS}`)],
  },
  storage_state: {
    claims_unbound: [
      'Claims that are Pending or Lost',
      'number',
      'max by (namespace,persistentvolumeclaim,phase) (kube_persistentvolumeclaim_status_phase{phase!="Bound",$ns}) == 1',
    ],
    claims_requested: [
      'Storage requested, by namespace',
      'bytes',
      `sum by (namespace) (${CLAIM} (kube_persistentvolumeclaim_resource_requests_storage_bytes{$ns}))`,
    ],
    volumes_by_phase: [
      'Persistent volumes, by phase',
      'number',
      'sum by (phase) (max by (persistentvolume,phase) (kube_persistentvolume_status_phase{}))',
    ],
  },
  pods: {
    pods_by_phase: [
      'Pods, by phase',
      'number',
      'sum by (phase) (max by (namespace,pod,phase) (kube_pod_status_phase{$ns}))',
    ],
    pod_restarts: [
      'Restarts in the last hour',
      'number',
      'round(max by (namespace,pod,container) (increase(kube_pod_container_status_restarts_total{$ns}[1h]))) > 0',
    ],
    pods_waiting: [
      'Waiting containers, with the reason',
      'number',
      'max by (namespace,pod,container,reason) (kube_pod_container_status_waiting_reason{$ns}) == 1',
    ],
    pods_not_ready: [
      'Running pods that are not ready',
      'number',
      'max by (namespace,pod) (kube_pod_status_ready{condition="false",$ns}) == 1 and on (namespace,pod) kube_pod_status_phase{phase="Running",$ns} == 1',
    ],
    pods_evicted: [
      'Evicted pods that are still listed',
      'number',
      'max by (namespace,pod) (kube_pod_status_reason{reason="Evicted",$ns}) == 1',
    ],
    pods_by_node: [
      'Pods, by node',
      'number',
      'count by (node) (group by (node,namespace,pod) (kube_pod_info{node!="",$ns}))',
    ],
  },
  workload_state: {
    deployments_short: [
      'Replicas that a Deployment lacks',
      'number',
      shortOf('deployment', 'spec_replicas', 'status_replicas_available'),
    ],
    statefulsets_short: [
      'Replicas that a StatefulSet lacks',
      'number',
      shortOf('statefulset', 'replicas', 'status_replicas_ready'),
    ],
    daemonsets_short: [
      'Pods that a DaemonSet lacks',
      'number',
      shortOf('daemonset', 'status_desired_number_scheduled', 'status_number_ready'),
    ],
    jobs_failed: ['Failed pods, by Job', 'number', 'max by (namespace,job_name) (kube_job_status_failed{$ns}) > 0'],
    cronjobs_last_success: [
      'Time since each CronJob that is not suspended last succeeded',
      'seconds',
      'time() - max by (namespace,cronjob) (kube_cronjob_status_last_successful_time{$ns}) unless on (namespace,cronjob) kube_cronjob_spec_suspend{$ns} == 1',
    ],
    budgets_blocking: [
      'Pods under a disruption budget that would now block a drain',
      'number',
      'max by (namespace,poddisruptionbudget) (kube_poddisruptionbudget_status_expected_pods{$ns} > 0 and kube_poddisruptionbudget_status_pod_disruptions_allowed{$ns} == 0)',
    ],
    autoscaler_use: [
      "Replicas as a share of the autoscaler's maximum",
      'ratio',
      'max by (namespace,horizontalpodautoscaler) (kube_horizontalpodautoscaler_status_current_replicas{$ns} / kube_horizontalpodautoscaler_spec_max_replicas{$ns})',
    ],
    quota_use: [
      'Share of each quota in use',
      'ratio',
      'max by (namespace,resourcequota,resource) (kube_resourcequota{type="used",$ns} / ignoring (type) (kube_resourcequota{type="hard",$ns} > 0))',
    ],
  },
  ingress: {
    route_requests: [
      'Responses, by OpenShift route',
      'per second',
      (namespace) => requestRate(ROUTES, { namespace, window: '5m' }),
    ],
    route_errors: [
      'Share of 5xx, by OpenShift route',
      'ratio',
      (namespace) => errorShare(ROUTES, { namespace, window: '5m' }),
    ],
    ingress_requests: [
      'Responses, by nginx Ingress',
      'per second',
      (namespace) => requestRate(INGRESSES, { namespace, window: '5m' }),
    ],
    ingress_errors: [
      'Share of 5xx, by nginx Ingress',
      'ratio',
      (namespace) => errorShare(INGRESSES, { namespace, window: '5m' }),
    ],
  },
  alerts: {
    alerts_by_name: [
      'Firing alerts, by name',
      'number',
      'count by (alertname,severity) (ALERTS{alertstate="firing",$ns})',
    ],
    alerts_pending: [
      'Alerts that are about to fire',
      'number',
      'count by (alertname,severity) (ALERTS{alertstate="pending",$ns})',
    ],
    alerts_last_day: [
      'Share of the last day for which each alert fired',
      'ratio',
      'count_over_time(group by (alertname) (ALERTS{alertstate="firing",$ns})[1d:5m]) / 288',
    ],
  },
};
