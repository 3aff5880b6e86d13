import { type Agent, askOperation, type Skills, skillOperations } from '@exaops/agent';
import { createExecutor, ExaError, type Executor, type MayRead, type Operation } from '@exaops/core';
import { type Contract, createRedactor, type Gate, type GateOptions } from '@exaops/safety';
import { asTokenHolder, type Kubernetes, kubernetesOperations, reviewerOf, type TokenHolder } from '@exaops/tools-k8s';
import { metricsOperations, type ObjectiveStore, sloOperations } from '@exaops/tools-metrics';
import { type Mlops, mlopsCompanion, mlopsOperations } from '@exaops/tools-mlops';
import { LRUCache } from 'lru-cache';
import { type Actor, actorOf } from '../actor.ts';
import type { Settings } from '../settings-schema.ts';
import { honestOfMonitor } from './honest-of-monitor.ts';
import { CLUSTER_USER, type Principals } from './principals.ts';
import { adminWithoutRights, closedToToken, isOpenToToken, requireStanding } from './rules.ts';

/** What the holders of tokens share with Exa's own account. */
export interface Common {
  settings: Settings;
  principals: Principals;
  /** Exa's own, which gives the way to the cluster. */
  kubernetes: Kubernetes;
  executor: Executor;
  skills: Skills;
  credentials: readonly string[];
  mlopsOver(kubernetes: Kubernetes): Mlops;
  agentOver(kubernetes: Kubernetes, mlops: Mlops | undefined): Agent;
  openGate(options: Required<Pick<GateOptions, 'actions' | 'redactor'>>, admins: readonly string[]): Promise<Gate>;
}

/** Exa with one token as its only credential for the cluster and Prometheus. */
export interface Workplace {
  actor: Actor;
  close(): Promise<void>;
}

/** How long the cluster's word on a token or a right is believed. */
export const REVIEW_MS = 30_000;

function remembering(ask: MayRead): MayRead {
  const verdicts = new LRUCache<string, boolean, Parameters<MayRead>[0]>({
    max: 5000,
    ttl: REVIEW_MS,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => ask(context),
  });
  const mayRead: MayRead = (place) => verdicts.forceFetch(`${place.kind} ${place.namespace ?? ''}`, { context: place });
  // One review of all namespaces spares one for each.
  return async ({ kind, namespace }) => (await mayRead({ kind })) || mayRead({ kind, namespace });
}

function reviewedObjectives(store: ObjectiveStore, mayRead: MayRead): ObjectiveStore {
  async function readable<Item extends { resource?: Parameters<MayRead>[0] | undefined }>(
    all: Item[],
  ): Promise<Item[]> {
    const verdicts = await Promise.all(all.map(({ resource }) => resource && mayRead(resource)));
    return all.filter((_item, at) => verdicts[at]);
  }
  return {
    ...store,
    list: async (scope) => readable(await store.list(scope)),
    objectives: async (scope) => readable(await store.objectives(scope)),
  };
}

/** `requireSameHolder` is asked before every call. */
export async function openWorkplace(
  common: Common,
  token: string,
  holder: TokenHolder,
  requireSameHolder: () => Promise<void>,
): Promise<Workplace> {
  const principal = CLUSTER_USER + holder.name;
  // An admin sees everyone's changes, so only someone who may read the whole cluster can be one.
  const stays = (admin: string): boolean => admin !== principal || holder.readsAll;
  const { admins, operators } = common.principals;
  const principals = { ...common.principals, admins: admins.filter(stays), operators: operators.filter(stays) };
  const isAdmin = principals.admins.includes(principal);
  const isNamedInVain = admins.includes(principal) && !isAdmin;

  const mayRead: MayRead | undefined = holder.readsAll ? undefined : remembering((place) => ask(place));
  const { objectives } = common.kubernetes.metrics;
  const kubernetes = await asTokenHolder(
    common.kubernetes,
    token,
    holder,
    objectives && mayRead ? reviewedObjectives(objectives, mayRead) : objectives,
  );
  const ask = reviewerOf(kubernetes);
  const { metrics, recent, source } = kubernetes;

  // The ML services know only Exa's own credentials.
  const mlops = isAdmin ? common.mlopsOver(kubernetes) : undefined;
  const objectiveReads = sloOperations({ metrics, namespace: async () => (await source()).namespace }).filter(
    ({ effect }) => effect === 'read',
  );
  const rebuilt = [
    ...kubernetesOperations(kubernetes, mlops && mlopsCompanion(mlops)),
    ...metricsOperations(metrics),
    ...(mlops ? mlopsOperations(mlops).map(honestOfMonitor) : objectiveReads),
    askOperation(common.agentOver(kubernetes, mlops)),
    ...skillOperations(common.skills, () => recent.situationOf([])),
  ];
  const open = new Set<string>();
  const operations = common.executor.operations.map((shared) => {
    const own = rebuilt.find(({ name }) => name === shared.name);
    if (!isOpenToToken(shared, { isAdmin, isRebuilt: Boolean(own) })) return { ...(own ?? shared), isBacked: false };
    open.add(shared.name);
    return { ...(own ?? shared), access: shared.access };
  });

  const isOnlyForAdmins = ({ name, access: { reach = 'server', standing } = {} }: Operation): boolean =>
    reach !== 'server' && (!open.has(name) || standing === 'admins' || standing === 'operators');

  const redactor = createRedactor({ known: [...common.credentials, token] });
  const executor: Executor = createExecutor({
    operations,
    redactor,
    target: kubernetes.target,
    program: { name: common.settings.EXA_COMMAND, flags: () => [] },
    async authorize(operation, _caller, input) {
      await requireSameHolder();
      // Memory and the monitor store text through Exa's own redactor, which does not know this token.
      if (JSON.stringify(input).includes(token)) {
        const message = 'That holds the token that you are signed in with.';
        throw new ExaError({ code: 'invalid_input', message, remedy: 'Leave it out, and send it again.' });
      }
      if (isNamedInVain && isOnlyForAdmins(operation)) throw adminWithoutRights(principal, operation);
      if (!open.has(operation.name)) throw closedToToken(operation);
      requireStanding(principals, principal, operation);
      return mayRead;
    },
    openGate: (contracts: Contract[]) =>
      common.openGate({ actions: contracts.filter(({ name }) => open.has(name)), redactor }, principals.admins),
  });

  return {
    actor: actorOf(executor, { principal, tenant: principals.tenantOf(principal) }, principals.admins),
    close: async () => void (await Promise.all([kubernetes.close(), mlops?.close()])),
  };
}
