export { type Deployed, type Risk, type RiskFacts, scoreRisk } from './changes/risk.ts';
export { clusterExamination } from './examination.ts';
export { focusOf } from './focus.ts';
export { createKubernetes, type Kubernetes, type KubernetesOptions } from './kubernetes.ts';
export { kubernetesOperations } from './operations.ts';
export type { WhyResult } from './reads/why.ts';
export type { Companion } from './scan/companion.ts';
export type { ScanResult } from './scan/scan-source.ts';
