import { resourceRefSchema } from '@exaops/core';
import { placeOf } from '@exaops/tools-k8s/internal';
import { z } from 'zod';
import { folded } from '../registry/models.ts';

/** One version of a model, at one place. What is absent is unknown. */
export const servedSchema = z.object({
  /** An InferenceService, or a `ModelServer` named by its URL. */
  resource: resourceRefSchema,
  protocol: z.enum(['ray', 'v2', 'v1', 'mlflow']),
  /** KServe's name for its framework, such as `sklearn`. */
  format: z.string().optional(),
  /** What requests call it there. */
  name: z.string(),
  /** Its name in the registry. */
  model: z.string().optional(),
  version: z.string().optional(),
  /** The alias that it is meant to follow. */
  alias: z.string().optional(),
  /** Its share of the traffic, where that is split. */
  percent: z.number().optional(),
  /** `progressing` is no fault, and `stopped` is someone's intent. */
  state: z.enum(['ready', 'progressing', 'stopped', 'failed']),
  detail: z.string().optional(),
  /** Where requests go. */
  url: z.string().optional(),
});

export type Served = z.infer<typeof servedSchema>;

/** As its server tells it, before the place is added. */
export type Listed = Omit<Served, 'resource'>;

/** A site's servers may spell a name in another case than its registry does. */
export const isOf = ({ model }: Served, name: string): boolean => model !== undefined && folded(model) === folded(name);

export const isKServe = ({ resource }: Served): boolean => resource.kind === 'InferenceService';

export const placeOfServed = (served: Served): string =>
  isKServe(served) ? placeOf(served.resource) : served.resource.name;

export const versionText = (version: string | undefined): string => (version ? `v${version}` : 'unknown');

export const placesOf = (all: readonly Served[]): string[] => [...new Set(all.map(placeOfServed))];

/** Of one name's versions at one server, the one that a request gets if it names none: the highest that is ready. */
export function defaultOf<Each extends Listed>(versions: readonly Each[]): Each | undefined {
  return versions.filter(({ state }) => state === 'ready').sort((a, b) => Number(b.version) - Number(a.version))[0];
}
