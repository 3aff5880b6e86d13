import { ExaError } from '@exaops/core';
import type { Kubernetes } from '@exaops/tools-k8s';
import type { Metrics } from '@exaops/tools-metrics';
import type { Kysely } from 'kysely';
import { connectServices, type Services } from './services/connect.ts';
import { connectModelServers, type ModelServer } from './serving/model-server.ts';
import type { MlopsSettings } from './settings.ts';

export interface MlopsOptions {
  settings: MlopsSettings;
  /** Its Prometheus is used too. It need not have a cluster. */
  kubernetes: Kubernetes;
  /** A database with `mlopsMigrations`, asked for only when samples, baselines, budgets or objectives are needed. */
  openDatabase?(): Promise<unknown>;
  /** Whether that database may hold anything yet. A scan does not create one. */
  hasDatabase?(): boolean;
  /** The time in milliseconds. Default: `Date.now`. */
  now?(): number;
}

/** An ML platform, of whichever services are set up. Nothing connects until an operation runs. */
export interface Mlops extends Services {
  readonly settings: MlopsSettings;
  /** What its findings are about: the first service that is set. Without one they are about the cluster. */
  readonly targetId: string | undefined;
  /** Whether any ML service is set, so that there is work with no cluster. */
  readonly standsAlone: boolean;
  readonly kubernetes: Kubernetes;
  readonly metrics: Metrics;
  /** Those of the settings, Ray Serve included. KServe's are found in the cluster. */
  readonly servers: readonly ModelServer[];
  db<Tables>(): Promise<Kysely<Tables>>;
  hasDatabase(): boolean;
  now(): number;
  close(): Promise<void>;
}

function noDatabase(): never {
  const message = 'There is no database for samples, budgets and objectives.';
  throw new ExaError({ code: 'not_configured', message, remedy: 'Pass openDatabase to createMlops.' });
}

export function createMlops(options: MlopsOptions): Mlops {
  const {
    settings,
    kubernetes,
    openDatabase = noDatabase,
    hasDatabase = () => Boolean(options.openDatabase),
    now = Date.now,
  } = options;
  const services = connectServices(settings);
  const servers = connectModelServers(settings, services.ray);
  const all = [...Object.values(services), ...servers.map(({ service }) => service)];
  const targetId = all.find(({ isConfigured }) => isConfigured)?.target.id;
  return {
    ...services,
    targetId,
    settings,
    standsAlone: Boolean(targetId ?? settings.PLATFORM_DB),
    kubernetes,
    metrics: kubernetes.metrics,
    servers,
    db: async <Tables>() => (await openDatabase()) as Kysely<Tables>,
    hasDatabase,
    now,
    async close() {
      await Promise.all(all.map((service) => service.close()));
    },
  };
}
