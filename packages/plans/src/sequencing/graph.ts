// This folder also runs inside a Temporal workflow, so it has no I/O, no clock and no import from outside it.

/** What sequencing needs of a phase: ids, flags and numbers. */
export interface Node {
  id: string;
  after: string[];
  /** Those of `after` whose branches name it. It runs only if one of them chose it. */
  chosenBy: string[];
  /** By the run's inputs. */
  isRuledOut?: boolean;
  isRequired: boolean;
  runsAlways: boolean;
  isChange: boolean;
  attempts: number;
  timeoutMs: number;
}

export interface Graph {
  nodes: Node[];
  totalMs: number;
}

/** What came of one attempt at a phase. */
export interface Outcome {
  /** `short` and `failed` may be tried again. `stuck` is a failure that must not be. */
  result: 'complete' | 'short' | 'failed' | 'stuck' | 'denied' | 'awaiting' | 'cancelled';
  tookMs: number;
  /** The phases that its branch chose. */
  chosen?: string[] | undefined;
  /** With `awaiting`, the action that needs a yes. */
  action?: string | undefined;
}

export type SkipReason = 'not_chosen' | 'blocked' | 'remediation_stopped';

export interface Ending {
  status: 'complete' | 'partial' | 'failed' | 'needs_escalation' | 'denied' | 'skipped' | 'cancelled';
  reason?: SkipReason | 'out_of_time' | undefined;
  chosen?: string[] | undefined;
  /** The working time along the longest way to its end. */
  endMs: number;
}

export type Verdict = 'complete' | 'needs_escalation' | 'failed' | 'denied' | 'cancelled';
