import type { Action, Caller, Preview, Target, Tier } from './action.ts';

/** A write, described exactly and not yet made. `change` and `state` must be JSON. */
export interface Plan<Change> {
  /** All that `act` needs. Nothing is worked out again after the yes. */
  change: Change;
  /** The state that the yes is bound to, as `observe` gives it. It is also the snapshot. */
  state: unknown;
  /** `undoable: false` says beforehand that this one plan has no way back, although its contract has `planUndo`. */
  preview: Omit<Preview, 'undoable'> & { undoable?: false | undefined };
  /** What the write really touches, such as namespaces, for the policy. */
  scopes?: string[] | undefined;
  /** The system that it changes, if that is not the caller's target. Its definition then needs `reaches`. */
  target?: Target | undefined;
  /**
   * What kind of write this plan is, beyond its contract's traits. With `unobservable`, it leaves `state` as it is.
   * With `costly-check`, only one caller at a time runs its `verify`, in all processes.
   */
  traits?: string[] | undefined;
}

export interface ActOutcome {
  /** `stale` and `refused` promise that nothing changed. If that is not certain, throw. */
  outcome: 'done' | 'stale' | 'refused';
  detail?: string;
  /** JSON to keep as the action's `result`, redacted. */
  result?: unknown;
}

export interface Check {
  /** `waiting` may still become `met`. `unknown` means that the answer can no longer be had. */
  outcome: 'met' | 'waiting' | 'failed' | 'unknown';
  evidence: string;
  /** With `waiting` and the trait `costly-check`: nobody looks again for this long. */
  pauseMs?: number | undefined;
}

/** What is on record of a write that was sent. `result` is redacted, and absent if no answer came. */
export type Made = Pick<Action, 'result' | 'actedAt'>;

type Awaitable<Value> = Value | Promise<Value>;

/** A plan that leaves the rest to the gate: `state` to `observe`, and the preview to the input. */
export type Draft<Change> = Omit<Plan<Change>, 'state' | 'preview'> & {
  state?: unknown;
  preview?: Partial<Plan<Change>['preview']>;
};

/** A write. Only `name` and `act` are needed, and each further part lets the gate promise more. */
export interface ActionDefinition<Input = unknown, Change = Input> {
  name: string;
  /** Default: B. */
  tier?: Tier;
  /** What kind of write it is, for the policy, which knows `deletion`, `admin` and `attended`, and can disable any. */
  traits?: readonly string[] | undefined;
  /** Fields of the input that hold a whole document, which is shown only as its size. Its plan previews what it does. */
  documents?: readonly string[] | undefined;
  /** Whether this program is set up for a target that one of its plans named, here or in another process. */
  reaches?(target: Target): boolean;
  /** Checks the precondition and describes the write, changing nothing. Default: the input is the change. */
  plan?(input: Input, caller: Caller): Awaitable<Draft<Change>>;
  /** Reads the state that a yes is bound to. Without it, no action is ever `stale`. */
  observe?(change: Change, caller: Caller): unknown;
  /** Makes the write, at most once for an action, and may take its time. If it throws, the outcome is unknown. */
  act(change: Change, caller: Caller): Awaitable<Partial<ActOutcome>> | Awaitable<void>;
  /** Looks once at whether the write had its effect. Without it, an action ends `unverifiable`. */
  verify?(change: Change, caller: Caller, made: Made): Awaitable<Check | boolean>;
  /** Plans the way back, with the state that the write left as its `state`. It needs `observe`. */
  planUndo?(change: Change, caller: Caller): Awaitable<Draft<Change> & { state: unknown }>;
}

/** A definition that leaves nothing to a default, for a program that demands as much of every write. */
export interface Contract<Input = unknown, Change = unknown> extends ActionDefinition<Input, Change> {
  tier: Tier;
  plan(input: Input, caller: Caller): Promise<Plan<Change>>;
  observe(change: Change, caller: Caller): Promise<unknown>;
  act(change: Change, caller: Caller): Promise<ActOutcome>;
  verify(change: Change, caller: Caller, made: Made): Promise<Check>;
  planUndo?(change: Change, caller: Caller): Promise<Plan<Change>>;
}

/** Declares a write, with its types inferred. */
export function defineAction<Change, Input = Change>(
  definition: ActionDefinition<Input, Change>,
): ActionDefinition<Input, Change> {
  if (definition.planUndo && !definition.observe)
    throw new TypeError(`${definition.name} has planUndo, so it needs observe: an undo must see later changes.`);
  return Object.freeze(definition);
}
