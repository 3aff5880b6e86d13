import { ACTION_STATUSES, type Action, actionIdOf, type Gate, GateError, UNDOABLE } from '@exaops/safety';
import { z } from 'zod';
import type { Call } from '../call.ts';
import { defineControl, defineWrite } from '../define-operation.ts';
import { ExaError } from '../exa-error.ts';
import type { Operation } from '../operation.ts';
import { durationOf, table } from '../style.ts';
import { didYouMean } from '../suggest.ts';
import { actionOutcome, actionSchema, decisionOutcome } from './action-schema.ts';
import { actionsHere } from './actions-here.ts';
import { pauseOperations } from './pause-operations.ts';
import { presentStatus } from './present-action.ts';
import { trustOperations } from './trust-operations.ts';

export const actionId = z.string().regex(/^[\w-]{1,64}$/, 'expected an id such as a-1b2c3d4e5f60');
/** An answer also takes the signed approval id, which is the action's id, a dot and a signature. */
const eitherId = z.string().regex(/^[\w-]{1,64}(\.\w{1,64})?$/, 'expected an id such as a-1b2c3d4e5f60');
const idOr = (otherwise: string, id = actionId): z.ZodOptional<z.ZodString> =>
  id.optional().describe(`The action. Default: ${otherwise}.`);

function nothingTo(verb: string, call: Call): ExaError {
  const list = call.command({ operation: 'actions_list', input: {} });
  return new ExaError({
    code: 'not_found',
    message: `There is no action to ${verb} here (${call.target.label}).`,
    remedy: `See all with: ${list}`,
  });
}

/** Runs `use`, and if there is no such action names the nearest ids. */
async function suggesting(id: string, known: () => Promise<Action[]>, use: () => Promise<Action>): Promise<Action> {
  try {
    return await use();
  } catch (error) {
    if (!(error instanceof GateError) || error.code !== 'unknown_action') throw error;
    const ids = (await known()).map((action) => action.id);
    throw new ExaError({ code: 'not_found', message: error.message, remedy: didYouMean(id, ids, error.remedy) });
  }
}

async function onlyPending(gate: Gate, call: Call, verb: string): Promise<Action> {
  const [first, ...others] = await actionsHere(gate, call, ['pending']);
  if (!first) throw nothingTo(verb, call);
  if (others.length === 0) return first;
  const choices = [first, ...others].slice(0, 10).map(({ id, preview }) => `\n  ${id}  ${preview.summary}`);
  throw new ExaError({
    code: 'invalid_input',
    message: `${others.length + 1} actions are pending.`,
    remedy: `Name one:${choices.join('')}`,
  });
}

/** A caller who stops waiting is still told where the action stands, since its write has been made. */
async function waitFor(gate: Gate, id: string, call: Call): Promise<Action> {
  const onProgress = ({ detail }: Action): void =>
    call.report({ type: 'progress', message: `Verifying. ${detail ?? ''}` });
  try {
    return await gate.wait(id, call, { onProgress });
  } catch (error) {
    const known = call.signal.aborted
      ? (await gate.list(call, { limit: 200 })).find((action) => action.id === id)
      : undefined;
    if (known) return known;
    throw error;
  }
}

/** To a script, a change that needs a second person is one that awaits approval, and no failure. */
async function sayYes(gate: Gate, id: string, call: Call): Promise<Action> {
  try {
    return await gate.approve(id, call);
  } catch (error) {
    if (call.origin !== 'cli' || !(error instanceof GateError) || error.code !== 'needs_second_person') throw error;
    call.report({ type: 'notice', message: `${error.message} ${error.remedy}` });
    return gate.get(actionIdOf(id), call);
  }
}

const recent = (gate: Gate, call: Call) => (): Promise<Action[]> => gate.list(call, { limit: 200 });

const list = defineControl({
  name: 'actions_list',
  description: 'List proposed and past changes, newest first.',
  audience: 'anyone',
  input: z.object({
    status: z.enum(ACTION_STATUSES).optional().describe('Only actions with this status.'),
    limit: z.int().min(1).max(1000).default(20).describe('The most to list, up to 1000.'),
  }),
  output: z.object({ actions: z.array(actionSchema), more: z.boolean() }),
  access: { reach: 'personal' },
  cli: { words: ['actions', 'list'] },
  http: { method: 'GET', path: '/actions' },
  async run({ status, limit }, call, executor) {
    const gate = await executor.gate();
    await gate.recover(call);
    const actions = await gate.list(call, { statuses: status && [status], limit: limit + 1 });
    return { actions: actions.slice(0, limit), more: actions.length > limit };
  },
  present({ actions, more }, style) {
    if (actions.length === 0) return 'No actions.';
    const rows = actions.map(({ id, status, proposedAt, preview, target }) => [
      id,
      presentStatus(status, style),
      durationOf(Date.now() - Date.parse(proposedAt)),
      preview.summary,
      target.label,
    ]);
    return (
      table(style, ['ID', 'STATUS', 'AGE', 'CHANGE', 'TARGET'], rows) +
      (more ? style.dim('\nThere are older ones: raise --limit.') : '')
    );
  },
});

const show = defineControl({
  name: 'actions_show',
  description: "Show a change's preview and what became of it.",
  audience: 'anyone',
  input: z.object({
    id: idOr('the newest'),
    wait: z.boolean().default(false).describe('Wait for the verdict of an approved action.'),
  }),
  ...actionOutcome,
  access: { reach: 'personal' },
  cli: { words: ['actions', 'show'], args: ['id'] },
  http: { method: 'GET', path: '/actions/:id' },
  async run(input, call, executor) {
    const gate = await executor.gate();
    const id = input.id ?? (await actionsHere(gate, call))[0]?.id;
    if (!id) throw nothingTo('show', call);
    return {
      action: await suggesting(id, recent(gate, call), () =>
        input.wait ? waitFor(gate, id, call) : gate.get(id, call),
      ),
    };
  },
});

const approve = defineControl({
  name: 'actions_approve',
  description: 'Say yes to a pending change, run it with your credentials and verify it.',
  input: z.object({
    id: idOr('the only pending one, which is shown first', eitherId),
    wait: z.boolean().default(true).describe('Wait for the verdict.'),
  }),
  ...decisionOutcome,
  access: { reach: 'personal' },
  cli: { words: ['actions', 'approve'], args: ['id'] },
  http: { method: 'POST', path: '/actions/:id/approve' },
  async run({ id, wait }, call, executor) {
    const gate = await executor.gate();
    // A yes must name what it is given to, so without an id this only finds the action to ask about.
    if (!id) return { action: await onlyPending(gate, call, 'approve') };
    call.report({ type: 'progress', message: 'Applying.' });
    const action = await suggesting(id, recent(gate, call), () => sayYes(gate, id, call));
    return { action: wait && !action.auditWarning ? await waitFor(gate, action.id, call) : action };
  },
});

const deny = defineControl({
  name: 'actions_deny',
  description: 'Say no to a pending change.',
  input: z.object({
    id: idOr('the only pending one', eitherId),
    reason: z.string().max(1000).optional().describe('Why, for the audit log.'),
  }),
  ...actionOutcome,
  access: { reach: 'personal' },
  cli: { words: ['actions', 'deny'], args: ['id'] },
  http: { method: 'POST', path: '/actions/:id/deny' },
  async run(input, call, executor) {
    const gate = await executor.gate();
    const id = input.id ?? (await onlyPending(gate, call, 'deny')).id;
    return { action: await suggesting(id, recent(gate, call), () => gate.deny(id, call, input.reason)) };
  },
});

/** It never passes over a change that cannot be undone: with `--yes`, that would undo what nobody meant. */
function lastChange(history: readonly Action[], call: Call): string {
  const timeOf = ({ actedAt, decidedAt = '' }: Action): string => actedAt ?? decidedAt;
  const made = history
    .filter(({ status }) => status === 'running' || UNDOABLE.includes(status))
    .sort((a, b) => timeOf(b).localeCompare(timeOf(a)));
  const undoable = made.find(({ preview }) => preview.undoable);
  if (!undoable) throw nothingTo('undo', call);
  const later = made.slice(0, made.indexOf(undoable)).find(({ undoOf }) => !undoOf);
  if (!later) return undoable.id;
  throw new ExaError({
    code: 'conflict',
    message: `The last change cannot be undone: ${later.preview.summary} (${later.id}).`,
    remedy: `The newest that can is "${undoable.preview.summary}": ${call.command({ operation: 'actions_undo', input: { id: undoable.id } })}`,
  });
}

const undo = defineWrite({
  name: 'actions_undo',
  description: 'Put back what an earlier change replaced.',
  input: z.object({ id: idOr('the last change') }),
  access: { reach: 'personal' },
  cli: { words: ['actions', 'undo'], args: ['id'] },
  http: { method: 'POST', path: '/actions/:id/undo' },
  async propose(input, call, { history, undo }) {
    const id = input.id ?? lastChange(await history(), call);
    return suggesting(id, history, () => undo(id));
  },
});

/** List, show, approve, deny, undo, pause, resume and trust. Every executor with a write needs them. */
export const actionOperations: readonly Operation[] = [
  list,
  show,
  approve,
  deny,
  undo,
  ...pauseOperations,
  ...trustOperations,
];
