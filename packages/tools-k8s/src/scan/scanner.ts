import type { Evidence, Finding, Invocation, ResourceRef } from '@exaops/core';
import type { Kind } from '../kinds.ts';
import type { ObjectOf } from '../objects.ts';
import { WORKLOAD_KINDS, type Workload } from '../state/workloads.ts';
import type { Look } from './look.ts';

/** What a scanner saw on one subject. Its text gives times, never ages. */
export interface Observation extends Pick<Finding, 'severity' | 'title' | 'cause' | 'advice' | 'since'> {
  evidence: Evidence[];
  fix?: Omit<NonNullable<Finding['fix']>, 'command'> | undefined;
  /** A command that ends its advice: one that helps, but is not safe enough to be its fix. */
  adviceCommand?: Invocation | undefined;
  /** Tells it from the scanner's other observations on the same subject. */
  key?: string;
  /**
   * A `symptom` folds into any other fault of its subject, and is a finding only if there is none.
   * `context` folds likewise, or by `because` alone if it has one, and is never a finding.
   * Default: a cause in its own right.
   */
  role?: 'symptom' | 'context' | undefined;
  /** Whatever its role, it folds into the first of these that has a fault. */
  because?: ResourceRef[] | undefined;
  /** If it folds, it adds nothing to the finding. */
  isIncidental?: boolean | undefined;
  /** Not healthy, but too young to be called a fault. Only `why` shows it. */
  isSettling?: boolean | undefined;
}

export type Observed = Observation | Observation[] | undefined;

export interface ScannerInfo {
  id: string;
  /** Posture is `security`, and takes no part in folding. */
  category: string;
  /** What it finds, in a few words. */
  finds: string;
}

export interface Scanner extends ScannerInfo {
  subjects: 'workloads' | 'objects';
  /** The kinds whose objects it judges. If one is unknown, so are its faults. */
  judges: readonly Kind[];
  /** The other kinds that it looks up. */
  uses: readonly Kind[];
  /** A pure function of its subject, its lookups and the clock. */
  judge(subject: Workload, look: Look): Observed;
}

interface Declaration<K extends Kind, Subject> extends ScannerInfo {
  judges: readonly K[];
  uses?: readonly Kind[];
  judge(subject: Subject, look: Look): Observed;
}

/** A scanner of each object of some kinds. */
export function objectScanner<K extends Kind>({ judge, uses = [], ...rest }: Declaration<K, ObjectOf[K]>): Scanner {
  return { ...rest, uses, subjects: 'objects', judge: ({ object }, look) => judge(object as ObjectOf[K], look) };
}

/** A scanner of each workload, so that however many pods have a fault, it is one observation. */
export function workloadScanner({ uses = [], ...rest }: Declaration<Kind, Workload>): Scanner {
  return { ...rest, uses: [...WORKLOAD_KINDS, ...uses], subjects: 'workloads' };
}
