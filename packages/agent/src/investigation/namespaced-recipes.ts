/** The recipes whose every selector takes the namespace. Any other answers for the whole cluster. */
export const NAMESPACED_RECIPES = [
  'cpu_by_pod cpu_by_namespace cpu_of_request cpu_of_limit cpu_throttling',
  'memory_by_pod memory_by_namespace memory_of_request memory_of_limit oom_killed',
  'network_received network_sent network_drops',
  'volume_fullness volume_free volume_inodes disk_writes claims_unbound claims_requested',
  'pods_by_phase pod_restarts pods_waiting pods_not_ready pods_by_node',
  'deployments_short statefulsets_short daemonsets_short jobs_failed autoscaler_use quota_use',
  'budgets_blocking cronjobs_last_success pods_evicted',
  'route_requests route_errors ingress_requests ingress_errors',
  'alerts_by_name alerts_pending alerts_last_day targets_down queue_depth reconcile_errors',
].flatMap((names) => names.split(' '));
