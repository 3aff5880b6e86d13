import { count, ExaError, type Examination } from '@exaops/core';
import { z } from 'zod';
import type { Mlops } from '../mlops.ts';
import { API } from '../registry/wire.ts';
import type { MlScanner, Survey } from '../scan/scanner.ts';
import type { Service } from '../services/service.ts';
import { isRelayed } from '../training/deployments.ts';
import { relayedRuns } from '../training/recent-runs.ts';

export const healthSchema = z.object({
  name: z.string(),
  url: z.string(),
  /** `unknown` is one that refused Exa, or is wrongly set. */
  status: z.enum(['up', 'down', 'unknown']),
  detail: z.string().optional(),
  remedy: z.string().optional(),
});

export type Health = z.infer<typeof healthSchema>;

interface Probe {
  service: Pick<Service, 'name' | 'url'> & { isConfigured?: boolean };
  /** Gives a few words on what it holds, or throws. */
  ask(signal: AbortSignal): Promise<string | undefined>;
}

/** The services that are set up. Each is asked for real data, since /health stays 200 while the API refuses everyone. */
function servicesOf({ mlflow, prefect, controlPlane, dashboard, servers }: Mlops): Probe[] {
  const probe = (service: Service, request: Parameters<Service['json']>[0]): Probe => ({
    service,
    ask: (signal) => service.json({ ...request, signal }, z.unknown()).then(() => undefined),
  });
  return [
    probe(mlflow, { path: `${API}/registered-models/search`, query: { max_results: 1 } }),
    probe(prefect, { method: 'POST', path: '/deployments/count', body: {} }),
    ...servers.map(({ service, list }) => ({
      service,
      ask: async (signal: AbortSignal) =>
        `${count((await list(signal)).filter(({ state }) => state === 'ready').length, 'model')} ready`,
    })),
    {
      service: controlPlane,
      ask: async (signal: AbortSignal) =>
        controlPlane
          .send({ path: '/readyz', signal })
          .then(() => probe(controlPlane, { path: '/v1/models' }).ask(signal)),
    },
    probe(dashboard, { path: '/api/containers' }),
  ].filter(({ service }) => service.isConfigured);
}

export async function healthOf({ service: { name, url }, ask }: Probe, signal: AbortSignal): Promise<Health> {
  const titled = { name: name.replace(/^the (.)/, (_all, first: string) => first.toUpperCase()), url };
  try {
    return { ...titled, status: 'up', detail: await ask(signal) };
  } catch (error) {
    if (!ExaError.isInstance(error)) throw error;
    return {
      ...titled,
      status: error.code === 'unavailable' ? 'down' : 'unknown',
      detail: error.message,
      remedy: error.remedy,
    };
  }
}

async function checkServices(mlops: Mlops, signal: AbortSignal): Promise<Health[]> {
  const all = await Promise.all(servicesOf(mlops).map((probe) => healthOf(probe, signal)));
  const { url } = mlops.dashboard;
  // Only a dashboard that answers can tell of the Prefect behind it.
  if (!isRelayed(mlops) || !all.some((each) => each.url === url && each.status === 'up')) return all;
  const ask = (): Promise<string> => relayedRuns(mlops, signal, 1).then(() => 'through the dashboard');
  return [...all, await healthOf({ service: { name: 'Prefect', url }, ask }, signal)];
}

export const loadHealth = ({ mlops, call }: Survey): Promise<Health[]> => checkServices(mlops, call.signal);

export const serviceDown: MlScanner = {
  id: 'ml_service',
  category: 'models',
  finds: 'ML services that do not answer',
  applies: (mlops) => servicesOf(mlops).length > 0,
  async scan(survey, gaps) {
    const all = await survey.shared(loadHealth);
    for (const { status, detail: reason = '', remedy = '' } of all)
      if (status === 'unknown') gaps.push({ reason, remedy });
    return all
      .filter(({ status }) => status === 'down')
      .map(({ name, url, detail = '', remedy }) => ({
        severity: 'critical',
        resource: { kind: 'MlService', name },
        key: url,
        title: 'Not answering',
        cause: detail,
        evidence: [{ source: 'status', observation: detail }],
        advice: remedy,
        more: { operation: 'status', input: {} },
      }));
  },
};

/** The doctor's look at each ML service that is set up. */
export function mlopsExamination(mlops: Mlops): Examination {
  return {
    name: 'ML',
    run: async ({ signal }) =>
      (await checkServices(mlops, signal)).map(({ name, url, status, detail, remedy }) =>
        status === 'up'
          ? { name: 'ML', status: 'ok', detail: `${name} at ${url}` }
          : { name: 'ML', status: 'failed', detail: detail ?? name, remedy },
      ),
  };
}
