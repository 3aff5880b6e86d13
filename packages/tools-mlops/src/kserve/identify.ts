import type { Mlops } from '../mlops.ts';
import { versionNumber } from '../registry/models.ts';
import { type ModelVersion, searchVersions } from '../registry/versions.ts';
import type { Served } from '../serving/served.ts';

export const ANNOTATIONS = {
  model: 'exaops/model',
  version: 'exaops/model-version',
  alias: 'exaops/model-alias',
  /** The storage that the version was written for. If that has since changed, the version no longer counts. */
  storage: 'exaops/model-storage',
} as const;

export type Identity = Pick<Served, 'model' | 'version' | 'alias'>;

/** KServe puts a bucket before a `storage.path`. */
export function isSameStorage(full: string, given: string): boolean {
  const [a, b] = [full, given].map((uri) => uri.replace(/\/+$/, '')) as [string, string];
  return a === b || a.endsWith(`/${b.replace(/^\//, '')}`);
}

const BY_NAME = /^models:\/+(?!m-[\da-f]{32})(.+?)(?:\/(\d+)|@([\w-]+))\/?$/;

/** How to search for the versions whose files a URI points to. MLflow's own ids are in the path, whichever bucket or proxy is before them. */
function searchFor(uri: string): { filter: string; matches(version: ModelVersion): boolean } {
  const logged = /\bm-[\da-f]{32}\b/.exec(uri)?.[0];
  if (logged) return { filter: `source_path LIKE '%${logged}%'`, matches: ({ source }) => source.includes(logged) };
  const [, run, path = ''] = /\b([\da-f]{32})\/(?:artifacts\/?)?(.*?)\/*$/.exec(uri) ?? [];
  if (run)
    return {
      filter: `run_id = '${run}'`,
      matches: ({ runId, source }) => runId === run && isSameStorage(source, path),
    };
  const filter = `source_path LIKE '%${uri.replace(/\/+$/, '').replace(/[^\w./:-]+/g, '%')}%'`;
  return { filter, matches: ({ source }) => isSameStorage(source, uri) };
}

/** The versions whose files a URI points to. With `all` of the registry's, it asks nothing. */
export async function versionsAt(
  mlops: Mlops,
  uri: string,
  signal: AbortSignal | undefined,
  all?: () => Promise<ModelVersion[] | undefined>,
): Promise<ModelVersion[]> {
  if (BY_NAME.test(uri)) return [];
  const { filter, matches } = searchFor(uri);
  return ((await all?.()) ?? (await searchVersions(mlops, filter, signal))).filter(matches);
}

/** Which version some files are: by their URI, or else by annotation. What neither tells stays unknown. */
export function identify(
  uri: string | undefined,
  matches: readonly ModelVersion[],
  annotations: Record<string, string> = {},
): Identity {
  const [model, version, alias, storage] = Object.values(ANNOTATIONS).map((key) => annotations[key]);
  const [, named, number, followed] = BY_NAME.exec(uri ?? '') ?? [];
  if (named) return { model: named, version: number, alias: followed ?? alias };
  const noted = !storage || (uri && isSameStorage(uri, storage)) ? versionNumber(version ?? '') : undefined;
  const own = matches.filter(({ name }) => name === model);
  const [only, another] = own.length > 0 ? own : matches;
  return only && !another
    ? { model: only.name, version: only.version, alias }
    : { model: model ?? (own[0] ?? only)?.name, version: model && noted, alias };
}
