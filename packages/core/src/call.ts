import type { Caller } from '@exaops/safety';
import type { Finding, ResourceRef } from './finding.ts';
import type { Invocation } from './surface/operation-spec.ts';

export const ORIGINS = ['cli', 'http', 'mcp', 'model', 'monitor', 'plan', 'library'] as const;
export type Origin = (typeof ORIGINS)[number];

/** What an operation says while it runs. */
export type CallEvent =
  /** Replaces the last one, and needs no keeping. */
  | { type: 'progress'; message: string }
  /** Something that the user should know, such as a backend that was skipped. */
  | { type: 'notice'; message: string }
  /** The next piece of an answer. */
  | { type: 'text'; text: string }
  /** A call begins. In a conversation, `step` is its number within the turn. */
  | { type: 'tool'; operation: string; command: string; step?: number | undefined }
  /** It has ended, with the result that the model is given. One with bad input has no command, and no `tool` before it. */
  | {
      type: 'step';
      step: number;
      operation: string;
      command?: string | undefined;
      isError: boolean;
      result: string;
      opens?: boolean | undefined;
    }
  /** The faults that a turn starts from. */
  | { type: 'evidence'; findings: Finding[]; total: number };

export interface CallOptions {
  principal: string;
  tenant: string;
  origin?: Origin | undefined;
  /** What carried the call, for the audit log, such as `mcp` for a model's. */
  via?: string | undefined;
  /** The thread that the call is part of. A write that is proposed in one cannot be answered from another. */
  conversation?: string | undefined;
  signal?: AbortSignal | undefined;
  /** Makes a write safe to repeat: the same key gives the same action. */
  idempotencyKey?: string | undefined;
  /** How long a write that it proposes can be approved, in place of the gate's usual time. */
  approvalMs?: number | undefined;
  /** Receives events, redacted. */
  onEvent?: ((event: CallEvent) => void) | undefined;
}

/** An access review: whether a caller may read the objects of a kind, in a namespace or with none in all. */
export type MayRead = (place: Pick<ResourceRef, 'kind' | 'namespace'>) => Promise<boolean>;

/** What every handler is given. */
export interface Call extends Caller {
  origin: Origin;
  signal: AbortSignal;
  /** The caller's, for a handler that proposes one write through the executor. */
  idempotencyKey?: string | undefined;
  /** Present if the caller may not read everything. */
  mayRead?: MayRead | undefined;
  report(event: CallEvent): void;
  /** The command that a person would type for an invocation, against the same target. */
  command(invocation: Invocation): string;
  /** Masks text as the output will be, for a handler that must not act on what is masked. */
  redact(text: string): string;
}
