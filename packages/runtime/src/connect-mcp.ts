import type { Operation } from '@exaops/core';
import type { Redactor } from '@exaops/safety';
import type { Store } from '@exaops/store';
import type { Settings } from './settings-schema.ts';

interface Parts {
  settings: Settings;
  openDatabase(): Promise<Store['db']>;
  admins: readonly string[];
  redactor: Redactor;
}

export function connectMcp(_parts: Parts): { operations: Operation[]; close(): Promise<void> } {
  return { operations: [], async close() {} };
}
