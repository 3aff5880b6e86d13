import { withinBudget } from '@exaops/agent';
import { type Executor, type Operation, plainStyle, toExaError } from '@exaops/core';
import type { CallToolResult, Tool } from '@modelcontextprotocol/sdk/types.js';

/** Clients refuse a result of over 25,000 tokens, and may show their model both its text and its data. */
const TEXT_TOKENS = 10_000;
const DATA_CHARACTERS = 40_000;

export function toolOf(executor: Executor, { name, effect, cli }: Operation): Tool {
  const { description, input } = executor.spec(name);
  const isWrite = effect === 'write';
  return {
    name,
    title: `exa ${cli.words.join(' ')}`,
    description: isWrite ? `${description} Nothing changes until a person says yes to the preview.` : description,
    inputSchema: { ...input, additionalProperties: false },
    annotations: { readOnlyHint: !isWrite, destructiveHint: isWrite, idempotentHint: !isWrite, openWorldHint: false },
  };
}

/** Only a write can fail by its output: a read that finds a fault has done its job. */
export function resultOf(
  executor: Executor,
  operation: Operation,
  output: unknown,
  notices: Iterable<string>,
): CallToolResult {
  const text = withinBudget(operation.present(output, plainStyle(executor.command)), TEXT_TOKENS);
  const notes = [...notices].map((notice) => `Note: ${notice}`);
  const fits = JSON.stringify(output).length <= DATA_CHARACTERS;
  return {
    content: [{ type: 'text', text: [text, ...notes].join('\n\n') }],
    // Some clients show the data alone, so it must not be the quieter of the two.
    ...(fits && { structuredContent: { ...(output as object), ...(notes.length > 0 && { notices: [...notices] }) } }),
    isError: operation.effect === 'write' && Boolean(operation.failed?.(output)),
  };
}

export function failureOf({ redactor }: Executor, cause: unknown): CallToolResult {
  const error = redactor.value(toExaError(cause).toJSON());
  return {
    content: [{ type: 'text', text: `${error.message} ${error.remedy}` }],
    structuredContent: { error },
    isError: true,
  };
}
