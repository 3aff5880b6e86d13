import { ExaError } from '@exaops/core';
import type { Agent } from './agents/agent.ts';
import type { CommandTree } from './commands.ts';
import type { Cluster } from './stage/cluster.ts';

/** Runs Exa's operations: what `createExa` gives, or a client of its server. */
export interface Installation {
  run(operation: string, input?: unknown, options?: { signal?: AbortSignal | undefined }): Promise<unknown>;
}

/** All that a suite can need. Each takes only some. */
export interface Rig {
  agent?: Agent | undefined;
  /** Gives the truth, the ledger and the router. */
  installation?: Installation | undefined;
  /** Where faults and decoys are put. */
  cluster?: Cluster | undefined;
  /** The commands that an answer may name. */
  commands?: CommandTree | undefined;
  /** A model that compares an answer with its item's `reference`. Its verdict counts only once it is calibrated. */
  judge?: { agent: Agent; isCalibrated: boolean } | undefined;
}

export function need<Part extends keyof Rig>(rig: Rig, part: Part): NonNullable<Rig[Part]> {
  const given = rig[part];
  if (given) return given;
  const remedy = part === 'judge' ? 'Set EXA_EVAL_JUDGE_URL and EXA_EVAL_JUDGE_MODEL.' : `Pass \`${part}\` in the rig.`;
  throw new ExaError({ code: 'not_configured', message: `This suite has no ${part} to work with.`, remedy });
}
