import { createExecutor, type Executor } from '@exaops/core';
import { outerLayers, type SettingSources, textOf } from '../client/setting-layers.ts';
import { contextOperations } from './context-operations.ts';
import { settingOperations } from './setting-operations.ts';

/** The `config` commands. They stand apart from `createExa`, since they must run when that cannot, and never on a server. */
export function configExecutor(sources: SettingSources): Executor {
  const { path, layers } = outerLayers(sources);
  return createExecutor({
    operations: [...settingOperations(sources), ...contextOperations(sources)],
    target: async () => ({ id: path, label: path }),
    openGate: () => Promise.reject(new Error('No command of config is a write.')),
    program: { name: textOf(layers, 'EXA_COMMAND') || 'exa', flags: () => [] },
  });
}
