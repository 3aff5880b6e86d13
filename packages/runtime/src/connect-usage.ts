import type { AgentOptions } from '@exaops/agent';
import type { Executor, Operation } from '@exaops/core';
import type { Store } from '@exaops/store';
import type { Settings } from './settings-schema.ts';

interface Parts {
  settings: Settings;
  openDatabase(): Promise<Store['db']>;
  admins: readonly string[];
  now(): number;
  executor(): Executor;
}

export function connectUsage(_parts: Parts): { agentOptions: Partial<AgentOptions>; operations: Operation[] } {
  return { agentOptions: {}, operations: [] };
}
