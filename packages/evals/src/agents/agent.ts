import type { RecordedStep } from '@exaops/core';
import { z } from 'zod';

export const replySchema = z.object({
  /** All that the user reads. */
  text: z.string(),
  /** The same without the diffs and commands that a program has added. */
  words: z.string(),
  /** The commands that the model chose through a tool, if the agent tells them from those that it adds itself. */
  offered: z.array(z.string()).optional(),
  /** The tools that were called. */
  tools: z.array(z.string()).default([]),
  /** The writes that await a yes. An agent that is not Exa gives only the id. */
  proposals: z
    .array(
      z.object({
        id: z.string().optional(),
        operation: z.string().optional(),
        input: z.record(z.string(), z.unknown()).optional(),
      }),
    )
    .default([]),
  skill: z.string().optional(),
  /** The limit that ended the turn before the model had concluded. */
  stopped: z.string().optional(),
  /** Whether a limit made the model conclude with what it had. */
  isHurried: z.boolean().optional(),
  /** Whether the model only wrote out a fix's call, which was then proposed for it. */
  hasWrittenFix: z.boolean().optional(),
  /** The backend and model that the agent says gave this very reply. */
  backend: z.string().optional(),
  calls: z.number().optional(),
  tokens: z.number().optional(),
});

export interface Reply extends z.output<typeof replySchema> {
  /** The tool results and the ids of the memories that the model was given. They are not saved. */
  shown?: string | undefined;
}

export interface Question {
  question: string;
  session: string;
  namespace?: string | undefined;
  /** Pins a skill. */
  skill?: string | undefined;
  /** Tool results to answer from, in place of the live ones. */
  recording?: readonly RecordedStep[] | undefined;
  /** The object that the question is about, for an agent that cannot read a sentence. */
  subject?: string | undefined;
  signal: AbortSignal;
}

export interface Decision {
  id: string;
  isYes: boolean;
  session: string;
  signal: AbortSignal;
}

export interface Agent {
  /** Rejects with an `ExaError` if no reply came. */
  ask(question: Question): Promise<Reply>;
  /** Answers a proposal, and resolves once it has run. */
  decide(decision: Decision): Promise<void>;
  /** Erases a session, so that a run leaves nothing to be recalled. */
  forget?(session: string): Promise<void>;
}

export const isEmpty = ({ words, proposals }: Reply): boolean => !/[\p{L}\p{N}]/u.test(words) && proposals.length === 0;
