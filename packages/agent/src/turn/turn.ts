import type { Call, Executor, Finding, Invocation } from '@exaops/core';
import type { TurnInput } from '@exaops/memory';
import type { Context } from '@exaops/router';
import type { Answer } from '../answer.ts';
import type { Memories } from '../memory/create-memories.ts';
import type { Model } from '../model.ts';
import type { Catalogue } from '../skills/catalogue.ts';
import type { RoutedTurn } from '../skills/turn-log.ts';
import type { Tab } from '../usage/tab.ts';
import type { Breaker } from './breaker.ts';
import type { Recording } from './replay.ts';
import type { Trail } from './trail.ts';

/** What plain code can tell about a question, as reads to run before the model's first call. */
export interface Focus {
  /** One for each thing that the question names. */
  named: Invocation[];
  /** For a question that names nothing. */
  overview: Invocation;
  /** What is already known to be going on, for the router. */
  situation?: Context | undefined;
}

export interface Asked {
  question: string;
  /** The namespace that the user has said the conversation is about. */
  namespace?: string | undefined;
}

/** What the nodes of one run share. None of it is stored. */
export interface Turn {
  threadId: string;
  session: string;
  memories: Memories | undefined;
  call: Call;
  executor: Executor;
  model: Model;
  tab: Tab;
  breaker: Breaker;
  catalogue: Catalogue;
  /** The skill that the user has chosen, which the model cannot leave. */
  pinned: string | undefined;
  isReadOnly: boolean;
  /** If not, the model starts with the question alone. */
  hasDossier: boolean;
  /** With one, nothing is read, run or remembered. */
  recording: Recording | undefined;
  /** Both have passed the redactor. */
  attachment: string | undefined;
  instructions: string | undefined;
  /** Is worked out once for a run. */
  focus(asked: Asked): Promise<Focus>;
  record: TurnRecord;
  trail: Trail;
}

/** What a run has done so far, from which its answer is made. */
export interface TurnRecord {
  texts: string[];
  /** Whether the model ended with neither a word nor a call. */
  isEmpty?: boolean;
  /** Whether it wrote out a fix's call, which was then proposed for it. */
  hasWrittenFix?: boolean | undefined;
  /** Absent when the run only goes on with an earlier question. */
  routing?: Omit<RoutedTurn, 'tools'>;
  /** The skill for another part of the question. */
  also?: string | undefined;
  /** The tools that the model called. */
  tools: Set<string>;
  /** How each of its calls ended, but for a write that awaits its verdict. */
  calls: TurnInput['calls'];
  /** The faults that it was shown. */
  faults: Finding[];
  /** What else it was shown, each under its command. */
  seen: Array<{ heading: string; text: string }>;
  memory?: Answer['memory'];
  preferences: Answer['preferences'];
  /** The calls that succeeded, in order. */
  ran: Invocation[];
  /** Commands that did not run, and that the user may want. */
  offered: string[];
  /** The fixes of the findings that the model was shown. */
  fixes: string[];
  actionIds: Set<string>;
  /** Whether it has proposed a write, and so must pause. */
  hasProposed: boolean;
  /** Whether it began with a person's answer to a proposal. */
  hasDecided?: boolean;
}

export function emptyRecord(): TurnRecord {
  return {
    texts: [],
    tools: new Set(),
    calls: [],
    faults: [],
    seen: [],
    preferences: [],
    ran: [],
    offered: [],
    fixes: [],
    actionIds: new Set(),
    hasProposed: false,
  };
}
