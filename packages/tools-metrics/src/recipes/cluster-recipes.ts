import { p99By, selector } from '../promql/selector.ts';
import { SHORT_REQUESTS } from '../scanners/control-plane.ts';
import type { RecipeTable } from './recipe.ts';

const FILESYSTEMS = '{fstype!~"tmpfs|overlay|squashfs|ramfs"}';

/** A finished pod keeps its series, but holds nothing on its node. */
const committed = (bound: 'requests' | 'limits', resource: string): string =>
  `sum by (node) (max by (node,namespace,pod,container) (kube_pod_container_resource_${bound}{resource="${resource}",node!=""})` +
  ' and on (namespace,pod) kube_pod_status_phase{phase=~"Pending|Running"} == 1)' +
  ` / max by (node) (kube_node_status_allocatable{resource="${resource}"})`;

/** A single OpenShift cluster has these series too, so the join keeps them to a hub. */
const acrossFleet = (query: string): string =>
  `${query} and on (cluster) label_replace(acm_managed_cluster_labels{},"cluster","$1","name","(.+)")`;
const fleetShare = (used: string, capacity: string): string =>
  acrossFleet(`sum by (cluster) (cluster:${used}:sum{}) / sum by (cluster) (cluster:${capacity}:sum{})`);

export const CLUSTER_RECIPES: Record<string, RecipeTable> = {
  cluster_health: {
    nodes_not_ready: [
      'Nodes that are not Ready',
      'number',
      'max by (node,status) (kube_node_status_condition{condition="Ready",status!="true"}) == 1',
    ],
    nodes_under_pressure: [
      'Nodes short of memory, disk or PIDs',
      'number',
      'max by (node,condition) (kube_node_status_condition{condition=~".+Pressure",status="true"}) == 1',
    ],
    nodes_cordoned: ['Nodes that take no new pods', 'number', 'max by (node) (kube_node_spec_unschedulable{}) == 1'],
    cluster_cpu: ['Share of all CPU in use', 'ratio', '1 - avg(rate(node_cpu_seconds_total{mode="idle"}[5m]))'],
    cluster_memory: [
      'Share of all memory in use',
      'ratio',
      '1 - sum(node_memory_MemAvailable_bytes{}) / sum(node_memory_MemTotal_bytes{})',
    ],
  },
  node_use: {
    node_cpu: [
      'Share of CPU in use, by node',
      'ratio',
      '1 - avg by (instance) (rate(node_cpu_seconds_total{mode="idle"}[5m]))',
    ],
    node_memory: [
      'Share of memory in use, by node',
      'ratio',
      'max by (instance) (1 - node_memory_MemAvailable_bytes{} / node_memory_MemTotal_bytes{})',
    ],
    node_load: [
      'Five-minute load for each core',
      'number',
      'max by (instance) (node_load5{}) / count by (instance) (node_cpu_seconds_total{mode="idle"})',
    ],
    node_filesystems: [
      "How full each of a node's filesystems is",
      'ratio',
      `max by (instance,mountpoint) (1 - node_filesystem_avail_bytes${FILESYSTEMS} / (node_filesystem_size_bytes${FILESYSTEMS} > 0))`,
    ],
    node_disk_busy: [
      'Share of time that a disk is busy',
      'ratio',
      'max by (instance,device) (rate(node_disk_io_time_seconds_total{}[5m]))',
    ],
    node_inodes: [
      "Share of inodes in use on each of a node's filesystems",
      'ratio',
      `max by (instance,mountpoint) (1 - node_filesystem_files_free${FILESYSTEMS} / (node_filesystem_files${FILESYSTEMS} > 0))`,
    ],
    node_conntrack: [
      "How full each node's table of connections is",
      'ratio',
      'max by (instance) (node_nf_conntrack_entries{} / (node_nf_conntrack_entries_limit{} > 0))',
    ],
    node_clock_skew: [
      "How far each node's clock is off",
      'seconds',
      'max by (instance) (abs(node_timex_offset_seconds{}))',
    ],
    node_network_errors: [
      'Receive errors, by interface',
      'per second',
      'sum by (instance,device) (rate(node_network_receive_errs_total{}[5m])) > 0',
    ],
  },
  overcommit: {
    cpu_requested: ["Share of a node's CPU that is requested", 'ratio', committed('requests', 'cpu')],
    memory_requested: ["Share of a node's memory that is requested", 'ratio', committed('requests', 'memory')],
    memory_overcommit: ["Memory limits as a share of a node's memory", 'ratio', committed('limits', 'memory')],
  },
  control_plane: {
    api_latency: [
      'p99 of API requests, by verb',
      'seconds',
      p99By('verb', selector('apiserver_request_duration_seconds_bucket', SHORT_REQUESTS), '5m'),
    ],
    api_requests: [
      'API requests, by verb and resource',
      'per second',
      'sum by (verb,resource) (rate(apiserver_request_total{}[5m])) > 0',
    ],
    api_errors: [
      'API requests that failed or were throttled',
      'per second',
      'sum by (code,resource) (rate(apiserver_request_total{code=~"5..|429"}[5m])) > 0',
    ],
    webhook_latency: [
      'p99 of admission webhooks',
      'seconds',
      p99By('name', 'apiserver_admission_webhook_admission_duration_seconds_bucket{}', '5m'),
    ],
    webhook_rejections: [
      'Requests that admission webhooks refused or failed',
      'per second',
      'sum by (name,error_type) (rate(apiserver_admission_webhook_rejection_count{}[5m])) > 0',
    ],
    etcd_fsync: [
      "p99 of etcd's log syncs",
      'seconds',
      p99By('instance', 'etcd_disk_wal_fsync_duration_seconds_bucket{}', '5m'),
    ],
    etcd_leader_changes: [
      'Changes of leader that each etcd member saw in the last hour',
      'number',
      'round(max by (instance) (increase(etcd_server_leader_changes_seen_total{}[1h])))',
    ],
    etcd_fullness: [
      "etcd's size as a share of its quota",
      'ratio',
      'max by (instance) (etcd_mvcc_db_total_size_in_bytes{} / etcd_server_quota_backend_bytes{})',
    ],
  },
  scheduler: {
    scheduler_queue: [
      'Pods that wait for the scheduler, by queue',
      'number',
      'sum by (queue) (scheduler_pending_pods{})',
    ],
    scheduler_attempts: [
      'Scheduling attempts, by result',
      'per second',
      'sum by (result) (rate(scheduler_schedule_attempts_total{}[5m]))',
    ],
    scheduler_latency: [
      'p99 of a scheduling attempt',
      'seconds',
      p99By('', 'scheduler_scheduling_attempt_duration_seconds_bucket{}', '5m'),
    ],
  },
  monitoring: {
    targets_down: ['Scrape targets that do not answer', 'number', 'count by (job,namespace,instance) (up{$ns} == 0)'],
    series_in_memory: [
      'Series that each Prometheus holds',
      'number',
      'max by (instance) (prometheus_tsdb_head_series{})',
    ],
    notifications_failed: [
      'Notifications that Alertmanager could not send',
      'per second',
      'sum by (integration) (rate(alertmanager_notifications_failed_total{}[5m])) > 0',
    ],
    rule_failures: [
      'Failing rule evaluations, by group',
      'per second',
      'sum by (rule_group) (rate(prometheus_rule_evaluation_failures_total{}[5m])) > 0',
    ],
  },
  operators: {
    operators_down: [
      'OpenShift operators that are not available',
      'number',
      'count by (name) (cluster_operator_up{} == 0)',
    ],
    operators_degraded: [
      'OpenShift operators that are degraded',
      'number',
      'max by (name,reason) (cluster_operator_conditions{condition="Degraded"}) == 1',
    ],
    operators_failed: [
      'OLM operators that are not installed properly',
      'number',
      'max by (name,phase,reason) (csv_abnormal{}) == 1',
    ],
    reconcile_errors: [
      'Failed reconciles, by controller',
      'per second',
      'sum by (job,controller) (rate(controller_runtime_reconcile_errors_total{$ns}[5m])) > 0',
    ],
    queue_depth: ["Work that waits in a controller's queue", 'number', 'sum by (job,name) (workqueue_depth{$ns}) > 0'],
  },
  acm_fleet: {
    fleet_availability: [
      'Managed clusters, by availability',
      'number',
      'count by (available) (acm_managed_cluster_info{})',
    ],
    fleet_versions: [
      'Managed clusters, by version',
      'number',
      'count by (vendor,version) (acm_managed_cluster_info{})',
    ],
    fleet_cpu: ['Share of CPU in use, by cluster', 'ratio', fleetShare('cpu_usage_cores', 'capacity_cpu_cores')],
    fleet_memory: [
      'Share of memory in use, by cluster',
      'ratio',
      fleetShare('memory_usage_bytes', 'capacity_memory_bytes'),
    ],
    fleet_alerts: [
      'Firing alerts, by cluster',
      'number',
      acrossFleet('count by (cluster,severity) (ALERTS{alertstate="firing"})'),
    ],
  },
};
