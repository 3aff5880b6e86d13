/** The workloads that have rollouts. */
export const ROLLOUT_KINDS = ['Deployment', 'StatefulSet', 'DaemonSet'];

export const CENTRE_KINDS = [
  ...ROLLOUT_KINDS,
  'CronJob',
  'Service',
  'Ingress',
  'ConfigMap',
  'Secret',
  'PersistentVolumeClaim',
  'Node',
];
