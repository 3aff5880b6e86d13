import type { SettingSources } from '@exaops/runtime/client';
import { configExecutor } from '@exaops/runtime/config';
import { perform } from '@exaops/runtime/perform';
import type { Connection } from './connection.ts';
import { interruption } from './interruption.ts';

/** Runs the `config` commands on this computer's file, whatever that says. */
export function connectToConfig(sources: SettingSources): Connection {
  const executor = configExecutor(sources);
  const exa = { executor, owner: { principal: 'owner', tenant: 'default' }, settings: { EXA_TWO_PERSON: false } };
  return {
    signal: interruption(),
    command: executor.command,
    perform: (request, options) => perform(exa, request, options),
  };
}
