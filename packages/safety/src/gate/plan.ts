import { holdsRedaction, sizeMarker } from '../redact/marker.ts';
import { type Action, type Caller, type Preview, UNDOABLE } from './action.ts';
import type { ActionDefinition, Draft } from './contract.ts';
import { GateError } from './gate-error.ts';
import { asJson, isRecord, requireJson, sameJson } from './json.ts';

const SUMMARY_LENGTH = 300;

/** A state that JSON would empty, such as a Set, would compare equal to every other. */
export async function observe(definition: ActionDefinition, change: unknown, caller: Caller): Promise<unknown> {
  return requireJson(await definition.observe?.(change, caller), `The state that ${definition.name} observes`);
}

function checked(draft: Draft<unknown>, { name }: ActionDefinition): Draft<unknown> {
  for (const part of ['change', 'state', 'preview'] as const)
    requireJson(draft[part], `The ${part} that ${name} plans`);
  return draft;
}

export async function planWrite(definition: ActionDefinition, input: unknown, caller: Caller): Promise<Draft<unknown>> {
  if (holdsRedaction(input)) {
    const message = 'The input holds a redaction marker, which would overwrite the value that it stands for.';
    throw new GateError('redacted_input', message, 'Leave that field out, or give its real value.');
  }
  const draft = definition.plan ? checked(await definition.plan(input, caller), definition) : { change: input };
  return 'state' in draft ? draft : { ...draft, state: await observe(definition, draft.change, caller) };
}

export async function planUndo(
  definition: ActionDefinition,
  { id, status, undoOf, preview }: Action,
  change: unknown,
  caller: Caller,
): Promise<Draft<unknown>> {
  const refuse = (why: string, remedy: string): GateError =>
    new GateError('not_undoable', `Action ${id} cannot be undone: ${why}.`, remedy);
  if (!UNDOABLE.includes(status)) throw refuse(`it is ${status}`, 'Nothing of it is in effect.');
  if (undoOf) throw refuse('it is itself an undo', 'Propose the first change again instead.');
  if (!preview.undoable || !definition.planUndo || !definition.observe)
    throw refuse('a change of its kind has no way back', 'Make a new change instead.');

  const undo = checked(await definition.planUndo(change, caller), definition);
  if (sameJson(await observe(definition, undo.change, caller), undo.state)) return undo;
  throw refuse('what it changed has changed again since', 'Undo the later change first, or make a new one.');
}

/** No pattern finds every credential in a document's text, so none of the text is shown. */
export function withoutDocuments({ documents = [] }: ActionDefinition, input: unknown): unknown {
  if (!isRecord(input)) return input;
  const sizeOf = (value: unknown): number =>
    Buffer.byteLength(typeof value === 'string' ? value : JSON.stringify(value));
  return Object.fromEntries(
    Object.entries(input).map(([key, value]) => [key, documents.includes(key) ? sizeMarker(sizeOf(value)) : value]),
  );
}

/** Fills in a preview from redacted arguments. A summary is cut short, so the diff lists every argument whole. */
export function previewOf(title: string, input: unknown, given: Draft<unknown>['preview'], canUndo: boolean): Preview {
  const fields = input === undefined ? [] : Object.entries(isRecord(input) ? input : { input });
  const line = `${title} ${JSON.stringify(input) ?? ''}`.trim();
  const {
    summary = line.length > SUMMARY_LENGTH ? `${line.slice(0, SUMMARY_LENGTH).toWellFormed()}…` : line,
    diff = fields.map(([path, after]) => ({ path, after })),
    impact = [],
    warnings = [],
    undoable = canUndo,
    risk,
  } = given ?? {};
  return asJson({ summary, diff, impact, warnings, undoable: undoable && canUndo, risk });
}
