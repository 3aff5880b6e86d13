import { ExaError, type Executor, type Invocation, type Operation } from '@exaops/core';
import { fitOfTools } from '@exaops/router';
import type { Turn } from './turn.ts';

export const HOW_TO = /\bhow (?:do|can|would|should|to)\b|\bcommand\b/i;
const FILLER = /\b(?:how|what|which|run|use|see|get|make)\b/g;
const MOST_DESCRIBED = 6;
const MOST_OFFERED = 3;

export const wordsOf = ({ cli }: Operation): string => cli.words.join(' ');

export const helpFor = (executor: Executor, operation: string): string =>
  `${executor.command({ operation, input: {} })} --help`;

/** The operations that share a word with a question, the best fit first. */
function byFit(question: string, operations: readonly Operation[]): Operation[] {
  const tools = operations.map((operation) => ({ name: wordsOf(operation), description: operation.description }));
  const fits = fitOfTools(question.replace(/\b(?:exa|command)\b/gi, ''), tools);
  return operations
    .map((operation, at) => ({ operation, fit: fits[at] ?? 0 }))
    .filter(({ fit }) => fit > 0)
    .sort((a, b) => b.fit - a.fit)
    .map(({ operation }) => operation);
}

/** For the dossier of a how-to question that is about no fault. A model is offered too few tools to know the commands. */
export function commandIndexFor(question: string, { executor: { operations }, hasDossier, record }: Turn): string[] {
  if (!hasDossier || record.faults.length > 0 || !HOW_TO.test(question)) return [];
  const described = byFit(question, operations)
    .slice(0, MOST_DESCRIBED)
    .map((operation) => `exa ${wordsOf(operation)}: ${operation.description}`);
  return [[`The commands of exa are: ${operations.map(wordsOf).join(', ')}.`, ...described].join('\n')];
}

/** The commands that a how-to question names, on the thing that it names. */
function commandsAskedFor(question: string, { executor, record }: Turn): string[] {
  const words = question.toLowerCase().replace(/\broll(?: \S+)? back\b/, 'rollback');
  const numbers = words.match(/(?<![\w-])\d+(?![\w-])/g) ?? [];
  const number = numbers.length === 1 && !/\bby \d/.test(words) ? numbers[0] : /\bto (\d+)(?![\w-])/.exec(words)?.[1];
  const known: Invocation['input'] = record.ran[0]?.input ?? {};
  function isMeant(operation: Operation): boolean {
    const verb = new RegExp(`\\b${operation.cli.words.at(-1)}\\b`, 'g');
    const rest = words.replace(verb, '');
    if (rest === words || (operation.cli.words[0] === 'fleet' && !/\b(fleet|clusters)\b/.test(words))) return false;
    // Its last word alone says little, so it must also take the subject, or be about something else in the question.
    const { required = [] } = executor.spec(operation.name).input;
    return required.some((field) => field in known) || byFit(rest.replace(FILLER, ''), [operation]).length > 0;
  }
  return byFit(words, executor.operations)
    .filter(isMeant)
    .slice(0, MOST_OFFERED)
    .map(({ name: operation }) => {
      const { properties, required = [] } = executor.spec(operation).input;
      const input = Object.fromEntries(
        Object.entries(properties).map(([field, { type }]) => [
          field,
          known[field] ?? (type === 'integer' && required.includes(field) ? number : undefined),
        ]),
      );
      try {
        return executor.command({ operation, input: executor.parse({ operation, input }) });
      } catch (error) {
        if (!ExaError.isInstance(error)) throw error;
        return helpFor(executor, operation);
      }
    });
}

/** What ran, then what could run next. Each is built from a declaration, never from the model's prose. */
export function commandsOf(turn: Turn, question = ''): string[] {
  const { ran, offered, fixes, actionIds } = turn.record;
  const explained = offered.length === 0 && HOW_TO.test(question) ? commandsAskedFor(question, turn) : offered;
  return [...new Set([...ran.map(turn.executor.command), ...explained, ...(actionIds.size === 0 ? fixes : [])])];
}
