import type { Output } from '../api/client.ts';
import type { Finding } from '../api/types.ts';
import type { Tone } from '../kit/tone.ts';
import { toneOf } from './tones.ts';

export type Served = Output<'serve_models'>['served'][number];
export type Info = Output<'models_info'>;

/** A registry and its servers report no change, so their pages ask again. */
export const REFRESH = { every: 30_000 };

/** A server may spell a name in another case than its registry does. */
export const keyOfModel = (name: string): string => name.normalize().toLowerCase();

export const modelOf = ({ model, name }: Served): string => model ?? name;

export const modelsIn = ({ resource, affects }: Finding): string[] =>
  [resource, ...affects].flatMap(({ kind, name }) => (kind === 'Model' ? name : []));

/** Whether it says that a server has another version than the registry names. */
const isMismatch = ({ scanner }: Finding): boolean => scanner === 'stale_serving';

export const versionText = (version: string | undefined): string => (version ? `v${version}` : 'Unknown version');

// Two versions often differ only in the third or fourth digit.
const precise = new Intl.NumberFormat('en', { maximumSignificantDigits: 5 });

/** A metric that is no number, such as NaN, comes as text. */
export const metricText = (value: number | string | undefined): string =>
  typeof value === 'number' ? precise.format(value) : (value ?? '–');

export const metricNamesOf = (versions: readonly Info['versions'][number][]): string[] => [
  ...new Set(versions.flatMap(({ metrics }) => Object.keys(metrics))),
];

/** A version that answers is not green while the model is served other than its registry says. */
export const servedTone = ({ state }: Served, findings: readonly Finding[]): Tone =>
  state === 'ready' && findings.some(isMismatch) ? 'warn' : toneOf(state);

export const keyOfServed = ({ resource, name, version, alias }: Served): string =>
  JSON.stringify([resource.namespace, resource.name, name, version, alias]);
