import type { Examination, Operation } from '@exaops/core';
import { callOperation, readOperation } from './call-operations.ts';
import { capabilitiesOperation } from './capabilities-operation.ts';
import { mcpExamination, serversOperation, switchOperation, toolsOperation } from './server-operations.ts';
import { createMcpServers, type McpServersOptions } from './servers.ts';

export interface McpOptions extends McpServersOptions {
  admins: readonly string[];
}

export interface Mcp {
  operations: Operation[];
  examination: Examination;
  /** Ends every connection, and the processes that were started for them. */
  close(): Promise<void>;
}

/** The `exa mcp` operations. No server is started or dialled until one of them, or a turn, needs it. */
export function createMcp({ admins, ...options }: McpOptions): Mcp {
  const servers = createMcpServers(options);
  return {
    operations: [
      capabilitiesOperation(options.settings),
      serversOperation(servers),
      toolsOperation(servers),
      readOperation(servers),
      callOperation(servers),
      switchOperation(servers, admins, 'enable'),
      switchOperation(servers, admins, 'disable'),
    ],
    examination: mcpExamination(servers),
    close: servers.close,
  };
}
