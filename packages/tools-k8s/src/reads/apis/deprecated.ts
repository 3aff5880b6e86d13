import { count, ExaError, groupBy, type Style } from '@exaops/core';
import type { Labels } from '@exaops/tools-metrics';
import pLimit from 'p-limit';
import { z } from 'zod';
import { groupOf, KINDS, type KindInfo } from '../../kinds.ts';
import type { Kubernetes } from '../../kubernetes.ts';
import { type KubeObject, placeOf, refOf } from '../../objects.ts';
import type { Gaps } from '../gaps.ts';
import { some } from '../present-findings.ts';
import { minorOf, REMOVALS } from './removals.ts';

export const deprecationSchema = z.object({
  apiVersion: z.string(),
  /** The plural. */
  resource: z.string(),
  /** Absent if no release of Kubernetes is named, as for a custom resource. */
  removedIn: z.string().optional(),
  replacement: z.string().optional(),
  /** What shows that it is still in use. */
  uses: z.array(z.string()),
});

type Deprecation = z.infer<typeof deprecationSchema>;

export interface Inquiry {
  kubernetes: Kubernetes;
  namespace: string | undefined;
  gaps: Gaps;
  signal: AbortSignal;
}

interface Definition extends KubeObject {
  spec?: {
    group: string;
    scope?: string;
    names?: { kind: string; plural: string };
    versions?: Array<{ name: string; served?: boolean; storage?: boolean; deprecated?: boolean }>;
  };
  status?: { storedVersions?: string[] };
}

interface RequestCount extends KubeObject {
  status?: {
    removedInRelease?: string;
    requestCount?: number;
    last24h?: Array<{ byNode?: Array<{ byUser?: Array<{ username?: string }> }> }>;
  };
}

const GAUGE = 'apiserver_requested_deprecated_apis';
const REQUEST_COUNTS: KindInfo = {
  kind: 'APIRequestCount',
  apiVersion: 'apiserver.openshift.io/v1',
  plural: 'apirequestcounts',
  namespaced: false,
  shortNames: [],
  isAddOn: true,
};

const apiVersionOf = (group: string | undefined, version = ''): string => (group ? `${group}/${version}` : version);

async function gaugeLabels({ kubernetes, signal }: Inquiry): Promise<Labels[]> {
  if (kubernetes.isDump)
    throw new ExaError({
      code: 'not_found',
      message: 'A dump holds no record of requests.',
      remedy: 'Ask the cluster itself.',
    });
  const found: Labels[] = [];
  const onLine = (line: string): void => {
    if (line.startsWith(`${GAUGE}{`))
      found.push(Object.fromEntries([...line.matchAll(/(\w+)="([^"]*)"/g)].map(([, name, value]) => [name, value])));
  };
  try {
    const { api } = await kubernetes.cluster();
    await api.text({
      path: '/metrics',
      headers: { accept: 'text/plain' },
      stream: { onLine, silenceMs: 30_000 },
      signal,
    });
    return found;
  } catch (error) {
    if (!ExaError.isInstance(error) || error.code !== 'forbidden') throw error;
    // An empty answer would not tell a clean cluster from one whose API server is not scraped.
    const scraped = await kubernetes.metrics.query(GAUGE, { signal }).catch(() => signal.throwIfAborted());
    if (scraped?.series.length) return scraped.series.map(({ labels }) => labels);
    const remedy = 'Ask for the right to get the non-resource URL /metrics.';
    throw new ExaError({ code: 'forbidden', message: "You may not read the API server's metrics.", remedy });
  }
}

async function requested(inquiry: Inquiry): Promise<Deprecation[]> {
  const series = (await inquiry.gaps.attempt('requests', () => gaugeLabels(inquiry))) ?? [];
  return series.map(({ group, version, resource = '', removed_release }) => ({
    apiVersion: apiVersionOf(group, version),
    resource,
    removedIn: removed_release || undefined,
    uses: ['a client has requested it since the API server started'],
  }));
}

async function counted({ kubernetes, gaps, signal }: Inquiry): Promise<Deprecation[]> {
  const counts: RequestCount[] =
    (await gaps.list('requests', await kubernetes.source(), REQUEST_COUNTS, { signal })) ?? [];
  return counts.flatMap(({ metadata, status: { removedInRelease, requestCount, last24h = [] } = {} }) => {
    if (!removedInRelease || !requestCount) return [];
    const [resource = '', version, ...group] = metadata.name.split('.');
    const users = last24h.flatMap(({ byNode }) => byNode ?? []).flatMap(({ byUser }) => byUser ?? []);
    const names = [...new Set(users.flatMap(({ username }) => username ?? []))];
    const use = `${count(requestCount, 'request')} in 24 hours${names.length > 0 ? `, by ${some(names, 3)}` : ''}`;
    return { apiVersion: apiVersionOf(group.join('.'), version), resource, removedIn: removedInRelease, uses: [use] };
  });
}

/** Who wrote an object in that version. Helm and kubectl would send the same again. */
function writersIn({ metadata }: KubeObject, apiVersion: string): string[] {
  const managers = (metadata.managedFields ?? []).filter((entry) => entry.apiVersion === apiVersion);
  const applied = metadata.annotations?.['kubectl.kubernetes.io/last-applied-configuration'];
  if (managers.length === 0) return applied?.startsWith(`{"apiVersion":"${apiVersion}"`) ? ['kubectl apply'] : [];
  return [...new Set(managers.map(({ manager = 'someone' }) => manager))];
}

type Suspect = Omit<Deprecation, 'resource'> & { kind: KindInfo };

async function deprecatedCustom({ kubernetes, gaps, signal }: Inquiry): Promise<Suspect[]> {
  const options = { pageSize: 50, signal };
  const definitions: Definition[] =
    (await gaps.list('objects', await kubernetes.source(), KINDS.CustomResourceDefinition, options)) ?? [];
  return definitions.flatMap(({ spec, status }) => {
    const { group, scope, names, versions = [] } = { ...spec };
    const served = versions.filter((version) => version.served);
    const sound = served.filter(({ deprecated }) => !deprecated);
    const successor = sound.find(({ storage }) => storage) ?? sound.at(-1);
    const listed = successor ?? served[0];
    if (!names || !listed) return [];
    const kind = {
      ...names,
      apiVersion: apiVersionOf(group, listed.name),
      namespaced: scope !== 'Cluster',
      shortNames: [],
    };
    return versions
      .filter(({ deprecated }) => deprecated)
      .map(({ name }) => ({
        apiVersion: apiVersionOf(group, name),
        replacement: successor && kind.apiVersion,
        kind,
        uses: status?.storedVersions?.includes(name) ? ['objects may still be stored in it'] : [],
      }));
  });
}

async function written(suspects: readonly Suspect[], inquiry: Inquiry): Promise<Deprecation[]> {
  const { kubernetes, namespace, gaps, signal } = inquiry;
  const source = await kubernetes.source();
  const byKind = groupBy(suspects, ({ kind }) => `${kind.plural}.${groupOf(kind.apiVersion)}`);
  const found = await pLimit(6).map(byKind.values(), async (ofKind) => {
    const objects = await gaps.list('objects', source, ofKind[0].kind, { namespace, metadataOnly: true, signal });
    return ofKind.map(({ kind, uses, ...suspect }) => {
      const writes = (objects ?? []).flatMap((object) => {
        const writers = writersIn(object, suspect.apiVersion);
        return writers.length > 0 ? `${placeOf(refOf(object))} (${writers.join(', ')})` : [];
      });
      const use = writes.length > 0 ? [`${count(writes.length, 'object')} written in it: ${some(writes, 5)}`] : [];
      return { ...suspect, resource: kind.plural, uses: [...use, ...uses] };
    });
  });
  return found.flat().filter(({ uses }) => uses.length > 0);
}

/** The deprecated APIs that are in use, the soonest removed first. With `version`, only those gone by then. */
export async function deprecationsInUse(inquiry: Inquiry, version: string | undefined): Promise<Deprecation[]> {
  const builtIn = REMOVALS.filter(({ kind }) => kind.namespaced || !inquiry.namespace).map((each) => ({
    ...each,
    uses: [],
  }));
  // Requests first: reading objects may itself have to use a deprecated version.
  const requests = (await Promise.all([requested(inquiry), counted(inquiry)])).flat();
  const writes = await written([...builtIn, ...(await deprecatedCustom(inquiry))], inquiry);
  const rankOf = ({ removedIn }: Deprecation): number => (removedIn ? minorOf(removedIn) : Number.MAX_VALUE);
  return [...groupBy([...writes, ...requests], ({ apiVersion, resource }) => `${apiVersion} ${resource}`).values()]
    .map((same): Deprecation => {
      const { apiVersion, resource, replacement } = same[0];
      const known = REMOVALS.find((each) => each.apiVersion === apiVersion && each.kind.plural === resource);
      return {
        apiVersion,
        resource,
        removedIn: same.find((each) => each.removedIn)?.removedIn,
        replacement: replacement ?? known?.replacement,
        uses: [...new Set(same.flatMap(({ uses }) => uses))],
      };
    })
    .filter((each) => !version || rankOf(each) <= minorOf(version))
    .sort((a, b) => rankOf(a) - rankOf(b) || a.apiVersion.localeCompare(b.apiVersion));
}

export function presentDeprecation(
  { apiVersion, resource, removedIn, replacement, uses }: Deprecation,
  style: Style,
): string {
  const fate = removedIn ? style.warn(`removed in ${removedIn}`) : 'deprecated, with no release named for its removal';
  return [
    `${style.strong(`${resource} in ${apiVersion}`)}: ${fate}.${replacement ? ` Use ${replacement}.` : ''}`,
    ...uses.map((use) => style.paragraph('  - ', use)),
  ].join('\n');
}
