import { type Operation, withAccess } from '@exaops/core';
import { metricsOperations } from '@exaops/tools-metrics';
import { fleetOperations } from './fleet/fleet.ts';
import type { Kubernetes } from './kubernetes.ts';
import { apis } from './reads/apis/apis.ts';
import { capacity } from './reads/capacity/capacity.ts';
import { describe } from './reads/describe.ts';
import { events } from './reads/events.ts';
import { gitops } from './reads/gitops.ts';
import { graph } from './reads/graph.ts';
import { health } from './reads/health.ts';
import { list } from './reads/list/list.ts';
import { logs } from './reads/logs/logs.ts';
import { orOwnNamespace } from './reads/or-own-namespace.ts';
import { risk } from './reads/risk.ts';
import { scan } from './reads/scan.ts';
import { timeline } from './reads/timeline.ts';
import { why } from './reads/why.ts';
import type { Companion } from './scan/companion.ts';
import { apply, applyAccess } from './writes/contracts/apply.ts';
import { argoSync } from './writes/contracts/argo-sync.ts';
import { raiseMemory, setImage, setResources } from './writes/contracts/containers.ts';
import { deletePod } from './writes/contracts/delete-pod.ts';
import { denyAll } from './writes/contracts/deny-all.ts';
import { gitPatch } from './writes/contracts/git-patch.ts';
import { cordon, drain, uncordon } from './writes/contracts/nodes.ts';
import { restart } from './writes/contracts/restart.ts';
import { rollback } from './writes/contracts/rollback.ts';
import { scale } from './writes/contracts/scale.ts';
import { fix } from './writes/fix.ts';

const narrowing =
  (declare: Declare): Declare =>
  (kubernetes, companion) =>
    orOwnNamespace(kubernetes, declare(kubernetes, companion));

const READS: Declare[] = [
  ...[scan, why, narrowing(list), describe, narrowing(events), logs, timeline],
  ...[graph, capacity, gitops, apis, risk],
];
const WRITES: Declare[] = [
  fix,
  scale,
  restart,
  rollback,
  setImage,
  setResources,
  raiseMemory,
  deletePod,
  apply,
  applyAccess,
  cordon,
  uncordon,
  drain,
  denyAll,
  argoSync,
  gitPatch,
];

type Declare = (kubernetes: Kubernetes, companion?: Companion) => Operation;

/** Every Kubernetes operation, for an executor. A companion's scanners join `scan` and `fix`. Nothing connects until one runs. */
export function kubernetesOperations(kubernetes: Kubernetes, companion?: Companion): Operation[] {
  const here = [...READS, health, ...WRITES].map((declare) => declare(kubernetes, companion));
  const fleet = fleetOperations(kubernetes, (member) => [
    ...READS.map((declare) => declare(member)),
    ...metricsOperations(member.metrics),
  ]);
  const all = [...withAccess({ reach: 'credentials' }, here), ...withAccess({ standing: 'operators' }, fleet)];
  const isShared = ({ name }: Operation): boolean => name === 'scan' || name === 'fix';
  return all.map((operation) => ({ ...operation, isBacked: kubernetes.isConfigured || isShared(operation) }));
}
