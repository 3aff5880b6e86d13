import { labHas } from '@exaops/lab';
import { describe, expect, it } from 'vitest';
import { allOf, parsePromql } from '../src/promql/syntax.ts';
import { CATEGORIES, RECIPES } from '../src/recipes/index.ts';
import { counter, deployed, dns, gauge, histogram, ingress, route, volume } from './series.ts';
import { run, withPrometheus } from './support.ts';

const gauges = (labels, values) => Object.entries(values).map(([metric, value]) => gauge(metric, labels, value));
const counters = (labels, metrics) => metrics.map((metric) => counter(metric, labels, 0.5));
const shop = { namespace: 'shop' };
const pod = { ...shop, pod: 'web-5d8f-a' };
const container = { ...pod, container: 'app' };
const node = { node: 'worker-1' };
const host = { instance: 'worker-1' };

/** Each exporter's series with its own labels, in a state that every recipe has something to say about. */
const SERIES = [
  deployed('shop', 'web', { restarts: 4, from: 2 }),
  volume('shop', 'data', 50, { hours: 1 }),
  route('shop', 'web', 0.1, { hours: 1 }),
  ingress('shop', 'web', 0.1, { hours: 1 }),
  dns(0.1),
  ['cpu', 'memory'].map((resource) => [
    gauges(
      { ...container, ...node, resource },
      { kube_pod_container_resource_requests: 1, kube_pod_container_resource_limits: 2 },
    ),
    gauge('kube_node_status_allocatable', { ...node, resource }, 4),
  ]),
  counters(container, [
    'container_cpu_cfs_throttled_periods_total',
    'container_cpu_cfs_periods_total',
    'container_fs_writes_bytes_total',
  ]),
  counters(
    pod,
    ['receive_bytes', 'transmit_bytes', 'receive_packets_dropped'].map((part) => `container_network_${part}_total`),
  ),
  gauge('kube_pod_container_status_last_terminated_reason', { ...container, reason: 'OOMKilled' }, 1),
  gauge('kube_pod_container_status_waiting_reason', { ...container, reason: 'CrashLoopBackOff' }, 1),
  gauge('kube_pod_status_phase', { ...pod, phase: 'Running' }, 1),
  gauge('kube_pod_status_ready', { ...pod, condition: 'false' }, 1),
  gauge('kube_pod_info', { ...pod, ...node }, 1),
  gauge('kube_persistentvolumeclaim_status_phase', { ...shop, persistentvolumeclaim: 'data', phase: 'Pending' }, 1),
  gauge('kube_persistentvolumeclaim_resource_requests_storage_bytes', { ...shop, persistentvolumeclaim: 'data' }, 1e9),
  gauge('kube_persistentvolume_status_phase', { persistentvolume: 'pv', phase: 'Bound' }, 1),
  gauges(
    { ...shop, deployment: 'web' },
    { kube_deployment_spec_replicas: 2, kube_deployment_status_replicas_available: 1 },
  ),
  gauges({ ...shop, statefulset: 'db' }, { kube_statefulset_replicas: 2, kube_statefulset_status_replicas_ready: 1 }),
  gauges(
    { ...shop, daemonset: 'log' },
    { kube_daemonset_status_desired_number_scheduled: 2, kube_daemonset_status_number_ready: 1 },
  ),
  gauge('kube_pod_status_reason', { ...pod, reason: 'Evicted' }, 1),
  Object.entries({ backup: 0, paused: 1 }).map(([cronjob, kube_cronjob_spec_suspend]) =>
    gauges({ ...shop, cronjob }, { kube_cronjob_spec_suspend, kube_cronjob_status_last_successful_time: 1e9 }),
  ),
  Object.entries({ tight: [2, 0], roomy: [3, 1], empty: [0, 0] }).map(([poddisruptionbudget, [pods, allowed]]) =>
    gauges(
      { ...shop, poddisruptionbudget },
      {
        kube_poddisruptionbudget_status_expected_pods: pods,
        kube_poddisruptionbudget_status_pod_disruptions_allowed: allowed,
      },
    ),
  ),
  gauge('kube_job_status_failed', { ...shop, job_name: 'migrate' }, 1),
  gauges(
    { ...shop, horizontalpodautoscaler: 'web' },
    { kube_horizontalpodautoscaler_status_current_replicas: 2, kube_horizontalpodautoscaler_spec_max_replicas: 4 },
  ),
  ['used', 'hard'].map((type) =>
    gauge('kube_resourcequota', { ...shop, resourcequota: 'team', resource: 'pods', type }, 5),
  ),
  gauge('kube_node_status_condition', { ...node, condition: 'Ready', status: 'unknown' }, 1),
  gauge('kube_node_status_condition', { ...node, condition: 'DiskPressure', status: 'true' }, 1),
  gauge('kube_node_spec_unschedulable', node, 1),
  counter('node_cpu_seconds_total', { ...host, cpu: '0', mode: 'idle' }, 0.5),
  gauges(host, {
    node_memory_MemAvailable_bytes: 1,
    node_memory_MemTotal_bytes: 4,
    node_load5: 1,
    node_nf_conntrack_entries: 3,
    node_nf_conntrack_entries_limit: 4,
    node_timex_offset_seconds: -0.5,
    prometheus_tsdb_head_series: 9,
  }),
  gauges(
    { ...host, mountpoint: '/', fstype: 'xfs' },
    {
      node_filesystem_avail_bytes: 1,
      node_filesystem_size_bytes: 4,
      node_filesystem_files_free: 1,
      node_filesystem_files: 10,
    },
  ),
  counters({ ...host, device: 'a' }, ['node_disk_io_time_seconds_total', 'node_network_receive_errs_total']),
  counter('apiserver_request_total', { verb: 'GET', resource: 'pods', code: '503' }, 1),
  [
    'apiserver_request',
    'apiserver_admission_webhook_admission',
    'etcd_disk_wal_fsync',
    'scheduler_scheduling_attempt',
    'coredns_dns_request',
  ].map((part) => histogram(`${part}_duration_seconds`, host, 0.2)),
  gauges(host, { etcd_mvcc_db_total_size_in_bytes: 1, etcd_server_quota_backend_bytes: 8, scheduler_pending_pods: 2 }),
  counters(shop, [
    'scheduler_schedule_attempts_total',
    'etcd_server_leader_changes_seen_total',
    'apiserver_admission_webhook_rejection_count',
    'alertmanager_notifications_failed_total',
    'prometheus_rule_evaluation_failures_total',
    'controller_runtime_reconcile_errors_total',
  ]),
  gauges({ ...shop, name: 'dns' }, { up: 0, cluster_operator_up: 0, csv_abnormal: 1, workqueue_depth: 3 }),
  gauge('cluster_operator_conditions', { name: 'dns', condition: 'Degraded' }, 1),
  ['firing', 'pending'].map((alertstate) =>
    gauge('ALERTS', { ...shop, alertname: 'Down', cluster: 'east', alertstate }, 1),
  ),
  gauges({ name: 'east', available: 'True' }, { acm_managed_cluster_info: 1, acm_managed_cluster_labels: 1 }),
  ['cpu_usage_cores', 'capacity_cpu_cores', 'memory_usage_bytes', 'capacity_memory_bytes'].map((part) =>
    gauge(`cluster:${part}:sum`, { cluster: 'east' }, 1),
  ),
];

it('has seventeen categories, and no name twice', () => {
  expect(CATEGORIES).toHaveLength(17);
  expect(new Set(RECIPES.map(({ name }) => name)).size).toBe(RECIPES.length);
});

it.each(RECIPES)(
  '$name parses with any namespace, and declares the metrics that it reads',
  async ({ query, needs }) => {
    for (const namespace of [undefined, 'a"} or $& {$ns}']) {
      const { expression, problem } = await parsePromql(query(namespace));
      expect(problem).toBeUndefined();
      expect(new Set(allOf(expression).flatMap(({ metric }) => metric ?? []))).toEqual(new Set(needs));
    }
  },
);

describe.skipIf(!labHas('prometheus'))('on a real Prometheus', () => {
  const lab = withPrometheus({ series: SERIES });

  it.each(RECIPES)('$name gives a number, and only in its own namespace', async ({ name, namespaced, query }) => {
    const { series } = await run(lab.metrics, 'metrics_recipe', { name, namespace: 'shop' });
    expect(series[0]?.value).toEqual(expect.any(Number));
    expect((await lab.metrics.query(query('other'))).series.length === 0).toBe(namespaced);
  });

  it.each([
    ['node_inodes', 0.9],
    ['node_conntrack', 0.75],
    ['node_clock_skew', 0.5],
    ['budgets_blocking', 2],
    ['cronjobs_last_success', expect.closeTo(Date.now() / 1000 - 1e9, -4)],
  ])('%s gives one series, of the right value', async (name, value) => {
    expect((await run(lab.metrics, 'metrics_recipe', { name })).series).toMatchObject([{ value }]);
  });

  it('lists them all in little space', async () => {
    const { recipes, printed } = await run(lab.metrics, 'metrics_recipes');
    expect(recipes).toHaveLength(RECIPES.length);
    expect(printed.length).toBeLessThan(2000);
  });
});
