import { didYouMean, ExaError, type Executor, listOf, type Operation } from '@exaops/core';
import type { Router } from '@exaops/router';
import { z } from 'zod';
import { foreignToolsElsewhere, foreignToolsOf } from '../mcp/turn-tools.ts';
import type { Message, ToolCall, ToolSpec } from '../model.ts';
import { type Skill, toolsOf } from '../skills/skill.ts';
import { helpFor, wordsOf } from './commands.ts';
import { inputOfModel } from './input-of-model.ts';
import { loadSkill, SKILL_LOAD, skillLoadSpec } from './load-skill.ts';
import { fixToolsIn, type Observation, observe } from './observe.ts';
import { withoutEvidence } from './prompt.ts';
import type { Turn } from './turn.ts';

const RESULT_TOKENS = 2000;

const offerSchema = z.object({
  operation: z.string().describe("A tool's name or a command's words, such as k8s scale."),
  input: z.record(z.string(), z.unknown()).default({}).describe('Its arguments, with the real names.'),
});

/** A tool that the agent answers itself. */
export function ownToolSpec(name: string, description: string, input: z.ZodObject): ToolSpec {
  const { properties, required } = z.toJSONSchema(input, { io: 'input' });
  return { name, description, inputSchema: { type: 'object', properties, required } };
}

export function operationToolSpec(executor: Executor, { name }: Operation): ToolSpec {
  const { description, input } = executor.spec(name);
  return { name, description, inputSchema: { ...input } };
}

const OFFER = ownToolSpec('exa_command', 'Give the user the exa command for a task, without running it.', offerSchema);

/** With `exa_command` and `skill_load`, twenty: a small model chooses badly among more. */
const MAX_TOOLS = 18;
/** However their descriptions read, other servers' tools leave room for the skill's own. */
const MAX_FOREIGN = 8;
const RECENT_MESSAGES = 20;

export function offeredTools(
  router: Router,
  skill: Skill,
  operations: readonly Operation[],
  { text, used }: { text: string; used?: readonly string[] },
): Operation[] {
  return router.selectTools({ skill: skill.name, text, used, tools: toolsOf(skill, operations), limit: MAX_TOOLS });
}

/** The skill's tools that best fit the latest question, with those that the thread has called or a fix names. */
export async function toolSpecsOf(turn: Turn, skill: Skill, thread: readonly Message[]): Promise<ToolSpec[]> {
  const { executor, catalogue, pinned, breaker } = turn;
  const recent = thread.slice(-RECENT_MESSAGES);
  const text = withoutEvidence(thread.findLast(({ role }) => role === 'user')?.text ?? '');
  const used = recent.flatMap((message) =>
    message.role === 'assistant' ? message.toolCalls.map(({ name }) => name) : fixToolsIn(message.text),
  );
  const select = <Tool extends ToolSpec>(tools: Tool[], limit: number): Tool[] =>
    catalogue.router().selectTools({ skill: skill.name, text, used, tools, limit });
  const own = toolsOf(skill, executor.operations).map((operation) => operationToolSpec(executor, operation));
  const discovered = (await foreignToolsOf(turn, skill)).map(({ spec }) => spec);
  const most = Math.min(MAX_TOOLS, breaker.limits.EXA_TURN_TOOLS - 2);
  const foreign = select(discovered, Math.max(MAX_FOREIGN, most - own.length));
  return [
    // A skill that names its servers needs their tools most.
    ...select(skill.servers.length > 0 ? [...foreign, ...own] : [...own, ...foreign], most),
    OFFER,
    ...(pinned ? [] : [skillLoadSpec(turn, skill, select(await foreignToolsElsewhere(turn, skill), MAX_FOREIGN))]),
  ];
}

function offer({ executor, record }: Turn, input: unknown): Observation {
  const asked = offerSchema.safeParse(input).data;
  if (!asked) return { text: 'Give an operation and its input.', isError: true };
  const words = asked.operation.replace(/^exa /, '');
  const known = executor.operations.find((each) => each.name === words || wordsOf(each) === words);
  const operation = known?.name ?? asked.operation;
  function added(command: string): Observation {
    record.offered.push(command);
    return { text: `Not run. This is added to your answer: ${command}`, isError: false };
  }
  try {
    return added(executor.command({ operation, input: inputOfModel(executor, { ...asked, operation }) }));
  } catch (error) {
    if (!ExaError.isInstance(error)) throw error;
    // The question may be which command it is, and name nothing to run it on.
    if (known && Object.keys(asked.input).length === 0) return added(helpFor(executor, operation));
    return { text: `${error.message} ${error.remedy}`, isError: true };
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function refusal(name: string, tools: ReadonlyArray<{ name: string }>): Observation {
  const names = tools.map((tool) => tool.name);
  const remedy = didYouMean(name, names, `The tools are ${listOf(names)}.`);
  return { text: `There is no tool ${JSON.stringify(name)} in this turn. ${remedy}`, isError: true };
}

/** Every call gets exactly one result. `position` tells it from a later call that reuses its id. */
export async function runTool(
  turn: Turn,
  skill: Skill,
  call: ToolCall,
  { position, namespace }: { position: number; namespace: string | undefined },
): Promise<Observation & { skill?: string }> {
  const { id, name, input } = call;
  if (name === SKILL_LOAD && !turn.pinned) return loadSkill(turn, skill, input);
  if (name === OFFER.name) return offer(turn, input);
  const tools = toolsOf(skill, turn.executor.operations);
  const isOwn = tools.some((tool) => tool.name === name);
  const discovered = isOwn ? [] : await foreignToolsOf(turn, skill);
  const foreign = discovered.find(({ spec }) => spec.name === name);
  if (!isOwn && !foreign) return refusal(name, [...tools, ...discovered.slice(0, MAX_TOOLS).map(({ spec }) => spec)]);
  turn.record.tools.add(name);
  const idempotencyKey = JSON.stringify([turn.threadId, position, id]);
  const isPlaced = isOwn && namespace && isRecord(input) && 'namespace' in turn.executor.spec(name).input.properties;
  const observation = await observe(
    turn,
    foreign?.invocationOf(input) ?? {
      operation: name,
      input: isPlaced ? { ...input, namespace: input.namespace ?? namespace } : input,
    },
    { tokens: RESULT_TOKENS, idempotencyKey },
  );
  const { isError, isRefused = false, pendingId, notes } = observation;
  if (!pendingId) turn.record.calls.push({ tool: name, isError: isError || isRefused, ...notes });
  return observation;
}
