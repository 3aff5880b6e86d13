import { ExaError, type Invocation } from '@exaops/core';
import { KINDS, ROLLOUT_KINDS } from './kinds.ts';
import type { Kubernetes } from './kubernetes.ts';
import { orNothing } from './locate.ts';
import { type KubeObject, nameOf, refOf } from './objects.ts';
import type { Situation } from './recent.ts';
import { listAll, type Source } from './source.ts';
import { allowingCache } from './watch/cache.ts';

const MAX_WORKLOADS = 3;
const NAMEABLE = [...ROLLOUT_KINDS, 'CronJob', 'Job', 'Node', 'Namespace'] as const;
const NAMED_NAMESPACE =
  /(?:^|\s)(?:namespace|ns|project|-n|--namespace)[\s=:]+["'`]?([a-z\d][a-z\d-]*)|([a-z\d][a-z\d-]*)(?=["'`]? (?:namespace|project)\b)/g;

export interface Focus {
  /** `why` for each workload that the question names. */
  named: Invocation[];
  /** A scan of the namespace that it names, or of all. */
  overview: Invocation;
  situation: Situation;
}

async function visibleWorkloads(
  source: Source,
  guesses: readonly string[],
  signal: AbortSignal,
): Promise<KubeObject[]> {
  const unseen = (error: unknown): never[] => {
    if (ExaError.isInstance(error) && (error.code === 'forbidden' || error.code === 'not_found')) return [];
    throw error;
  };
  const within = async (namespace?: string): Promise<KubeObject[]> => {
    const options = { namespace, metadataOnly: true, signal };
    return (await Promise.all(NAMEABLE.map((kind) => listAll(source, KINDS[kind], options).catch(unseen)))).flat();
  };
  const all = await within();
  // Someone with rights in one namespace only sees nothing across all.
  return all.some(({ metadata }) => metadata.namespace)
    ? all
    : (await Promise.all([...new Set([...guesses, source.namespace])].map(within))).flat();
}

/** Works out, with no model, what a question is about: by the names that really exist, never by its grammar alone. */
export async function focusOf(
  kubernetes: Kubernetes,
  question: string,
  signal: AbortSignal,
  given?: string,
): Promise<Focus> {
  const text = question.toLowerCase();
  const words = new Set(text.match(/[a-z\d](?:[a-z\d.-]*[a-z\d])?/g));
  const spelledOut = [...text.matchAll(NAMED_NAMESPACE)].map((match) => match[1] ?? match[2] ?? '');
  // A cluster that cannot be read is for the scan to report.
  const workloads = await kubernetes
    .source()
    .then((source) => visibleWorkloads(source, given ? [given] : spelledOut.slice(0, 3), allowingCache(signal)))
    .catch(orNothing);

  const namespaces = new Set(
    workloads.map(({ kind, metadata }) => (kind === 'Namespace' ? metadata.name : metadata.namespace)),
  );
  const namespace =
    given ??
    [...spelledOut, ...[...text.matchAll(/\bin (?:the )?([a-z\d-]+)/g)].map(([, word]) => word)].find((word) =>
      namespaces.has(word),
    );
  // A pasted pod name is its workload's with generated parts after it.
  const stems = new Set(
    [...words].flatMap((word) => [word, /^(.+?)(?:-[a-z\d]{6,10})?-(?:[a-z\d]{5}|\d+)$/.exec(word)?.[1]]),
  );
  const named = workloads.filter(({ kind, metadata }) =>
    kind === 'Node'
      ? words.has(metadata.name)
      : kind !== 'Namespace' && stems.has(metadata.name) && (!namespace || metadata.namespace === namespace),
  );
  // The word that named the namespace does not also name a workload, unless nothing else does.
  const distinct = named.filter(({ metadata }) => metadata.name !== namespace);
  const chosen = distinct.length > 0 ? distinct : named;

  return {
    named: (chosen.length > MAX_WORKLOADS ? [] : chosen).map((object) => ({
      operation: 'why',
      input: { resource: nameOf(refOf(object)), namespace: object.metadata.namespace },
    })),
    overview: { operation: 'scan', input: { namespace } },
    situation: kubernetes.recent.situationOf(chosen.map(refOf)),
  };
}
