import { ExaError } from '@exaops/core';
import type { Mlops } from '../mlops.ts';
import {
  liveAlias,
  meant,
  type RegisteredModel,
  requireModel,
  versionNamed,
  versionNumber,
} from '../registry/models.ts';
import { compareVersions, type Stream } from './stream.ts';

export interface Named {
  model: string;
  record: RegisteredModel | undefined;
  /** The version that `typed` stands for, or with none the live one. With no registry, any name is a version. */
  versionOf(typed: string | undefined): string | undefined;
}

/** A model as Exa's records or the registry spell it. One that is `known` already need not be registered. */
export async function nameModel(
  mlops: Mlops,
  typed: string,
  known: readonly string[],
  signal: AbortSignal,
): Promise<Named> {
  const own = meant(typed, known);
  const record = mlops.mlflow.isConfigured
    ? await requireModel(mlops, typed, signal).catch((error) => {
        if (!own || !ExaError.isInstance(error) || error.code !== 'not_found') throw error;
        return undefined;
      })
    : undefined;
  return {
    model: record?.name ?? own ?? typed.normalize(),
    record,
    versionOf(version) {
      if (version === undefined) return record && liveAlias(mlops, record)?.version;
      return versionNumber(version) ?? (record ? versionNamed(record, version) : version);
    },
  };
}

type Dated = Pick<Stream, 'version' | 'lastAt'>;

/** Numbers have an order. Of other names, the newer is the one with the newer samples. */
export function isOlder(stream: Dated, other: Dated): boolean {
  if (/^\d/.test(stream.version) && /^\d/.test(other.version))
    return compareVersions(stream.version, other.version) < 0;
  if (stream.version.startsWith('@') && other.version.startsWith('@')) return false;
  return stream.version !== other.version && (stream.lastAt ?? '') < (other.lastAt ?? '');
}

export function newestVersion(sampled: Dated[]): string | undefined {
  return sampled.find((each) => !sampled.some((other) => isOlder(each, other)))?.version;
}
