export {
  type Alertmanager,
  type AlertmanagerOptions,
  type LabAlert,
  startAlertmanager,
} from './alertmanager/start-alertmanager.ts';
export { isRunningIn } from './cluster/claim-folder.ts';
export type { Cluster } from './cluster/cluster.ts';
export { type ClusterOptions, startCluster } from './cluster/start-cluster.ts';
export { type DatabaseKind, type DatabaseServer, databases } from './databases.ts';
export { type Fault, type FaultOptions, injectFault } from './example/faults.ts';
export { type DeploymentOptions, deployment, namespace, type ServiceOptions, service } from './example/manifests.ts';
export { rolloutOf } from './example/rollout-of.ts';
export { type EvalLab, startEvalLab } from './example/start-eval-lab.ts';
export { startOutage } from './example/start-outage.ts';
export type { Service } from './ml/python.ts';
export type { Registered, RegisterOptions } from './ml/register.ts';
export { type KServeServerOptions, startKServeServer } from './ml/start-kserve-server.ts';
export { type Mlflow, startMlflow, type TrainOptions } from './ml/start-mlflow.ts';
export {
  type ModelServer,
  type ModelServerOptions,
  type ServedModel,
  startModelServer,
} from './ml/start-model-server.ts';
export { type DeployOptions, type Prefect, type PrefectOptions, startPrefect } from './ml/start-prefect.ts';
export { type ScoringServerOptions, startScoringServer } from './ml/start-scoring-server.ts';
export { type SiteServingOptions, startSiteServing } from './ml/start-site-serving.ts';
export { startTriton, type Triton, type TritonModel, type TritonOptions } from './ml/start-triton.ts';
export { type OauthProxy, type OauthProxyOptions, startOauthProxy } from './oauth/start-oauth-proxy.ts';
export { bigCluster } from './objects/big-cluster.ts';
export * as objects from './objects/index.ts';
export { type Postgres, startPostgres } from './postgres/start-postgres.ts';
export {
  canInstall,
  type InstallOptions,
  install,
  installAll,
  installedPrefix,
  isInstalled,
  labHas,
  type ProgramSet,
} from './programs.ts';
export type { Curve, LabSeries } from './prometheus/series.ts';
export {
  type AlertRule,
  type Prometheus,
  type PrometheusOptions,
  startPrometheus,
} from './prometheus/start-prometheus.ts';
export { imageOf } from './simulator/catalogue.ts';
export { createAuthority } from './system/authority.ts';
export { startDaemon } from './system/daemon.ts';
export { freePort } from './system/free-port.ts';
export { temporaryFolder } from './system/temporary-folder.ts';
export { waitFor } from './system/wait-for.ts';
export { startTemporal, type Temporal, type TemporalOptions } from './temporal/start-temporal.ts';
