import type { Action, Contract } from '@exaops/safety';
import type { z } from 'zod';
import type { Access } from './access.ts';
import type { Call } from './call.ts';
import type { Executor } from './executor.ts';
import type { Style } from './style.ts';
import type { Invocation, OperationSpec } from './surface/operation-spec.ts';

/** All that a write's handler can do: ask the gate. */
export interface Proposals {
  /** Proposes the write operation that `invocation` names. */
  write(invocation: Invocation): Promise<Action>;
  undo(actionId: string): Promise<Action>;
  /** The caller's actions on this target, newest first. */
  history(): Promise<Action[]>;
}

/** The answers that an output is waiting for. */
export interface Awaiting {
  actions: Action[];
  /** What to run once they are given. */
  next?: Invocation | undefined;
}

/** The names that a call was about, and whether it found nothing. */
export interface Gist {
  about: string[];
  isEmpty?: boolean;
}

type Handler =
  | {
      effect: 'read';
      isCostly?: boolean;
      run(input: unknown, call: Call): Promise<unknown>;
      watch?(input: unknown, call: Call): AsyncIterable<unknown>;
    }
  | { effect: 'write'; contract: Contract }
  | {
      effect: 'write';
      contract?: undefined;
      propose(input: unknown, call: Call, proposals: Proposals): Promise<Action>;
    }
  | {
      effect: 'control';
      expectsMonitor?: boolean;
      stores?: boolean;
      audit?(output: unknown, call: Call): string;
      run(input: unknown, call: Call, executor: Executor): Promise<unknown>;
    };

/** A declaration with its types erased, as the executor and the surfaces hold it. */
export type Operation = Handler &
  Omit<OperationSpec, 'input' | 'effect' | 'watches' | 'asks'> & {
    isBacked?: boolean;
    access?: Access | undefined;
    input: z.ZodObject;
    output: z.ZodType;
    present(output: unknown, style: Style): string;
    presentUpdate?(before: unknown, after: unknown, style: Style): string;
    junit?(output: unknown): string;
    gist?(input: unknown, output: unknown): Gist | Promise<Gist>;
    failed?(output: unknown): boolean;
    awaiting?(output: unknown): Awaiting;
    nextPage?(output: unknown): Record<string, unknown> | undefined;
  };
