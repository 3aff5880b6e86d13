import type { Call, Finding, Invocation } from '@exaops/core';
import type { Mlops } from '../mlops.ts';
import type { Gaps } from '../partial.ts';
import type { RegisteredModel } from '../registry/models.ts';

/** What a scanner saw. The scan gives it its id, confidence and commands. */
export interface Sighting extends Pick<Finding, 'severity' | 'resource' | 'title' | 'cause' | 'since' | 'advice'> {
  /** Tells it from the scanner's other findings on the resource. It must stay the same while numbers and runs change. */
  key?: string;
  /** Each is seen on `resource`. */
  evidence: Array<Pick<Finding['evidence'][number], 'source' | 'observation'>>;
  /** The model that it is about, if `resource` is something else. */
  model?: string | undefined;
  fix?: (Invocation & { summary: string }) | undefined;
  /** The read that tells more. */
  more: Invocation;
}

/** One scan's view of the platform. What several scanners need is fetched once. */
export interface Survey {
  mlops: Mlops;
  call: Pick<Call, 'tenant' | 'signal'>;
  /** The only namespace to look at. */
  namespace: string | undefined;
  /** The registry's models. Rejects with `not_configured` if there is no registry. */
  models(): Promise<RegisteredModel[]>;
  /** Fetches once for each `load` in a scan. */
  shared<Value>(load: (survey: Survey) => Promise<Value>): Promise<Value>;
}

export interface MlScanner {
  id: string;
  category: 'models' | 'training' | 'drift' | 'cost';
  /** What it looks for, as a phrase. */
  finds: string;
  /** Whether it has a part in the scan of one namespace. */
  isNamespaced?: boolean;
  /** Whether anything is set up for it to look at. One that does not apply is no blind spot, and costs nothing. */
  applies(mlops: Mlops): boolean;
  /** What it cannot judge goes in `gaps`. If it throws, all of it is a gap. */
  scan(survey: Survey, gaps: Gaps): Promise<Sighting[]>;
}
