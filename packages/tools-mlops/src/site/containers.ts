import { didYouMean, ExaError } from '@exaops/core';
import type { Check, Plan } from '@exaops/safety';
import { z } from 'zod';
import type { Mlops } from '../mlops.ts';
import { meant } from '../registry/models.ts';
import { type ServiceRequest, segment } from '../services/service.ts';
import { maybe, maybeText, type Signal } from '../services/wire.ts';
import { nothingToChange, serviceContract, type Write } from '../writes/service-contract.ts';
import { receiptContract } from './receipts.ts';

const containerSchema = z.object({
  name: z.string(),
  display_name: maybeText,
  status: z.string(),
  health: maybeText,
  /** Such as `3h 20m`. */
  uptime: maybeText,
  image: maybeText,
});

export type Container = z.output<typeof containerSchema>;

export async function listContainers({ dashboard }: Mlops, signal: Signal): Promise<Container[]> {
  return (await dashboard.json({ path: '/api/containers', signal }, z.object({ containers: z.array(containerSchema) })))
    .containers;
}

/** By its name, or by what the dashboard calls it: `orchestrator` is "Prefect". */
export async function findContainer(mlops: Mlops, typed: string, signal: Signal): Promise<Container> {
  const containers = await listContainers(mlops, signal);
  const names = containers.map(({ name }) => name);
  const found =
    containers.find(({ name }) => name === meant(typed, names)) ??
    containers.find(({ display_name: shown = '' }) => meant(typed, [shown]));
  if (found) return found;
  const remedy = didYouMean(typed, names, 'See them with: exa services list');
  throw new ExaError({ code: 'not_found', message: `The dashboard has no service ${JSON.stringify(typed)}.`, remedy });
}

export const containerPath = (name: string, action: string): string => `/api/containers/${segment(name)}/${action}`;

export const describeContainer = ({ status, health = 'none' }: Container): string =>
  status === 'running' && health !== 'none' ? `${status}, ${health}` : status;

const isUp = ({ status }: Container): boolean => status === 'running' || status === 'restarting';

export type Verb = 'start' | 'stop' | 'restart';

interface Change {
  name: string;
  verb: Verb;
}

const requestFor = ({ name, verb }: Change): ServiceRequest => ({ method: 'POST', path: containerPath(name, verb) });
const stateOf = (container: Container | undefined): unknown => ({
  isUp: container && isUp(container),
  image: container?.image,
});

const current = async (mlops: Mlops, { name }: Change, signal: Signal): Promise<Container | undefined> =>
  (await listContainers(mlops, signal)).find((container) => container.name === name);

const OUTCOMES = { start: 'running', stop: 'exited', restart: 'running' };

function planOf(verb: Verb, container: Container): Plan<Change> {
  const { name, status } = container;
  if (verb !== 'restart' && isUp(container) === (verb === 'start'))
    throw nothingToChange(`${name} is ${status} already.`);
  if (verb === 'stop' && name === 'dashboard')
    throw new ExaError({
      code: 'conflict',
      message: 'With the dashboard stopped, Exa could neither check that nor start it again.',
      remedy: 'Use docker compose on its host.',
    });
  const impacts = {
    start: [],
    stop: [`Whatever needs ${name} fails until it is started.`],
    restart: [`${name} is down for a moment.`],
  };
  return {
    change: { name, verb },
    state: stateOf(container),
    preview: {
      summary: `${verb.replace(/^./, (first) => first.toUpperCase())} the service ${name}`,
      diff: status === OUTCOMES[verb] ? [] : [{ path: 'status', before: status, after: OUTCOMES[verb] }],
      impact: impacts[verb],
      warnings: [],
    },
  };
}

function check({ name, verb }: Change, container: Container | undefined): Check {
  if (!container) return { outcome: 'unknown', evidence: `The dashboard no longer lists ${name}.` };
  const { status, health } = container;
  const evidence = `${name} is ${describeContainer(container)}.`;
  if (verb === 'stop') return { outcome: isUp(container) ? 'failed' : 'met', evidence };
  // Docker says `restarting` of a container that keeps exiting.
  if (status !== 'running' || health === 'unhealthy') return { outcome: 'failed', evidence };
  return { outcome: health === 'starting' ? 'waiting' : 'met', evidence };
}

const minutesIn = (uptime = ''): number =>
  60 * Number(/(\d+)h/.exec(uptime)?.[1] ?? 0) + Number(/(\d+)m/.exec(uptime)?.[1] ?? 0);

const restartSchema = z.object({ reconnect_after_ms: maybe(z.number()) });

export function containerContract(mlops: Mlops, verb: Verb): Write<{ service: string }, Change> {
  const { dashboard } = mlops;
  const common: Pick<Write<{ service: string }, Change>, 'plan' | 'observe'> = {
    plan: async ({ service }, { signal }) => planOf(verb, await findContainer(mlops, service, signal)),
    observe: async (change, { signal }) => stateOf(await current(mlops, change, signal)),
  };
  if (verb === 'restart')
    return receiptContract<{ service: string }, Change, z.output<typeof restartSchema>>(dashboard, {
      ...common,
      act: async (change) => ({ outcome: 'done', result: await dashboard.json(requestFor(change), restartSchema) }),
      async verify(change, { result, sentAt }, { signal }) {
        const elapsed = mlops.now() - sentAt;
        const waiting = { outcome: 'waiting', evidence: `${change.name} has not restarted yet.` } as const;
        // The dashboard answers before it restarts itself.
        if (elapsed < (result.reconnect_after_ms ?? 0)) return waiting;
        const container = await current(mlops, change, signal);
        return minutesIn(container?.uptime) * 60_000 > elapsed ? waiting : check(change, container);
      },
    });
  return serviceContract(dashboard, {
    ...common,
    tier: 'B',
    async act(change) {
      await dashboard.send(requestFor(change));
      return { outcome: 'done' };
    },
    verify: async (change, { signal }) => check(change, await current(mlops, change, signal)),
    planUndo: async ({ name }, { signal }) =>
      planOf(verb === 'start' ? 'stop' : 'start', await findContainer(mlops, name, signal)),
  });
}
