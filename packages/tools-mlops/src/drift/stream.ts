import type { Call } from '@exaops/core';
import { secondsOf } from '@exaops/tools-metrics';
import type { Mlops } from '../mlops.ts';
import type { RegisteredModel } from '../registry/models.ts';
import type { StoredBaseline } from './baselines.ts';
import type { Profile, Tally } from './distribution.ts';

export const SOURCES = ['samples', 'site', 'prometheus'] as const;
export type Source = (typeof SOURCES)[number];

/** The fewest samples from which anything is concluded. */
export const MIN_SAMPLES = 30;

/** The version of what has no registry and names none. */
export const UNVERSIONED = 'unversioned';

/** The newest samples that are no part of the baseline. */
export interface Window {
  size: number;
  lastAt: string | undefined;
  columns: Array<{ name: string; base: Profile | undefined; live: Tally }>;
}

/** Why there is no window. */
export interface Lack {
  reason: string;
  remedy: string;
}

/** What one source holds of one version of a model. */
export interface Stream {
  model: string;
  version: string;
  source: Source;
  /** The time of its newest sample. */
  lastAt: string | undefined;
  baselineAt?: string | undefined;
  /** Without one, there is no baseline. */
  predictions?: Window | Lack | undefined;
  /** Without one, there are no features. */
  inputs?: Window | Lack | undefined;
}

/** What a source is given to find its streams. */
export interface Looking {
  mlops: Mlops;
  call: Pick<Call, 'tenant' | 'signal'>;
  baselines: StoredBaseline[];
  /** Whether a model was asked about. */
  wants(model: string): boolean;
  /** The registry's record, if there is a registry that has the model. */
  registered(model: string): Promise<RegisteredModel | undefined>;
}

export const compareVersions = new Intl.Collator('en', { numeric: true }).compare;

/** "churn version 3". */
export const titleOf = ({ model, version }: Pick<Stream, 'model' | 'version'>): string =>
  version === UNVERSIONED ? model : `${model} ${version.startsWith('@') ? version : `version ${version}`}`;

/** For a command in a remedy, where a name that a shell would read must not appear. */
export const wordOf = (name: string, placeholder = 'MODEL'): string => (/^\w[\w./-]*$/.test(name) ? name : placeholder);

export const baselineCommand = ({ model, version }: Pick<Stream, 'model' | 'version'>): string =>
  `exa drift baseline ${wordOf(model)}${/^\d+$/.test(version) ? ` --version ${version}` : ''}`;

export const staleMsOf = ({ settings }: Mlops): number => 1000 * secondsOf(settings.EXA_DRIFT_STALE_AFTER);
