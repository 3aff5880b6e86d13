import { ExaError, listOf, type ResourceRef } from '@exaops/core';
import type { ActOutcome, Caller, Check, Contract, Plan, Tier } from '@exaops/safety';
import type { Cluster } from '../cluster/cluster.ts';
import type { Kubernetes } from '../kubernetes.ts';
import { type KubeObject, placeOf } from '../objects.ts';
import { checkEffect, checkReplaced } from './check-effect.ts';
import {
  authoredPart,
  type Edit,
  isInEffect,
  isUntouched,
  reversed,
  stateBefore,
  stateOf,
  valueAt,
  withFields,
} from './edit.ts';
import { lossOf } from './losses.ts';
import { laterWriters } from './owned-fields.ts';
import { createPlanning, type Planning } from './planning.ts';
import { previewOf, type Rehearsal } from './preview.ts';
import { isRefusal, lacksTheRight, readExact, sendEdit } from './send-edit.ts';

/** What a write means to do. */
export interface Intent
  extends Partial<Plan<unknown>['preview']>,
    Pick<Plan<unknown>, 'scopes' | 'traits'>,
    Omit<Change, 'isUndo'> {
  summary: string;
}

export interface Change {
  edits: Edit[];
  isUndo: boolean;
  /** The workloads that must be healthy again afterwards, since it takes pods from them. */
  replacedBy?: ResourceRef[] | undefined;
  /** For a drain: the uids of the controllers whose pods it may evict. */
  evictsFrom?: string[] | undefined;
  /** What its contract must know later, of the time when it was planned. */
  memo?: unknown;
}

interface EditContract<Input> {
  tier: Tier;
  traits?: readonly string[];
  undoable: boolean;
  /** Throws if the change makes no sense. */
  intend(input: Input, planning: Planning): Promise<Intent>;
  /** For a kind whose old fields alone may not bring back the old effect. Amends the undo, or throws. */
  intendUndo?(edits: Edit[], memo: unknown, planning: Planning): Promise<Partial<Intent>>;
  /** Whether an object that is stored as meant also works, for a kind that this package does not know. */
  checkEffect?(object: KubeObject, memo: unknown, caller: Caller): Promise<Check>;
}

export const placeOfEdit = ({ kind: { kind }, namespace, name }: Edit): string => placeOf({ kind, namespace, name });

const NO_DRY_RUN = 'You may not make this change yourself, so it had no dry run. Someone who may has to approve it.';

/** Runs an edit on the server without storing it, so that the preview shows it after defaults and admission. */
async function rehearse({ cluster, signal }: Planning, edit: Edit, others: readonly Edit[]): Promise<Rehearsal> {
  const before = await readExact(cluster, edit, signal);
  const unasked = (warning: string): Rehearsal => {
    const after = edit.type === 'patch' && before ? withFields(before, edit.fields) : edit.body;
    return { edit: { ...edit, isUnrehearsed: true }, before, after, warning };
  };
  try {
    const after = await sendEdit(cluster, edit, { dryRun: true, signal });
    const fields = edit.fields.map((field) => (after ? { ...field, after: valueAt(after, field.pointer) } : field));
    const rehearsed = edit.type === 'create' && after && { rehearsed: authoredPart(after) };
    return { edit: { ...edit, fields, ...rehearsed }, before, after };
  } catch (error) {
    if (lacksTheRight(error)) return unasked(NO_DRY_RUN);
    // The server decodes an object before it looks for its namespace, so a misspelt field is refused even so.
    const isAhead = others.some(
      ({ type, kind, name }) => type === 'create' && kind.kind === 'Namespace' && name === edit.namespace,
    );
    if (isAhead && isRefusal(error) && error.status === 404)
      return unasked(
        `What goes into the new namespace ${edit.namespace} had no dry run, beyond a check of its fields.`,
      );
    throw error;
  }
}

async function planOf(planning: Planning, intent: Intent, isUndo: boolean): Promise<Plan<Change>> {
  const rehearsals: Rehearsal[] = [];
  for (const edit of intent.edits) rehearsals.push(await rehearse(planning, edit, intent.edits));
  const edits = rehearsals.map(({ edit }) => edit);
  const namespaces = edits.flatMap(({ kind, namespace, name }) =>
    kind.kind === 'Namespace' ? name : (namespace ?? []),
  );
  const losses = rehearsals.map(lossOf).filter(({ isDeletion }) => isDeletion);
  const warnings = [...losses.flatMap(({ warning }) => warning ?? []), ...(intent.warnings ?? [])];
  return {
    change: { edits, isUndo, replacedBy: intent.replacedBy, evictsFrom: intent.evictsFrom, memo: intent.memo },
    state: edits.map(stateBefore),
    preview: await previewOf(
      { ...intent, warnings, ...(losses.length > 0 && { undoable: false }) },
      rehearsals,
      planning,
    ),
    scopes: [...new Set([...namespaces, ...(intent.scopes ?? [])])],
    traits: [...(intent.traits ?? []), ...(losses.length > 0 ? ['deletion'] : [])],
  };
}

const readAll = (cluster: Cluster, { edits }: Change, { signal }: Caller): Promise<Array<KubeObject | undefined>> =>
  Promise.all(edits.map((edit) => readExact(cluster, edit, signal)));

/** Stops at the first edit that is refused. With nothing written before it, the whole change is refused or stale. */
async function makeEdits(cluster: Cluster, edits: readonly Edit[]): Promise<ActOutcome> {
  const user = await cluster.identity().catch(() => 'an unknown user');
  for (const [index, edit] of edits.entries()) {
    try {
      await sendEdit(cluster, edit);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (index > 0)
        return { outcome: 'done', detail: `Applied as ${user}, up to ${placeOfEdit(edit)}. ${error.message}` };
      // A failed test is a 422 that looks like any other.
      const hasMoved = [404, 409, 422].includes(error.status) && !isUntouched(edit, await readExact(cluster, edit));
      return hasMoved ? { outcome: 'stale' } : { outcome: 'refused', detail: error.message };
    }
  }
  return { outcome: 'done', detail: `Applied as ${user}.` };
}

/** A verdict has only the cluster to go by, so the server is asked again why it refused. */
async function refusalOf(cluster: Cluster, edit: Edit, { signal }: Caller): Promise<string> {
  return sendEdit(cluster, edit, { dryRun: true, signal }).then(
    () => '',
    (error) => (isRefusal(error) ? ` ${error.message}` : ''),
  );
}

/** The contract of any write that is a list of edits. */
export function editContract<Input>(
  kubernetes: Kubernetes,
  { undoable, intend, intendUndo, checkEffect: checkOwn, ...declared }: EditContract<Input>,
): Omit<Contract<Input, Change>, 'name'> {
  async function planUndo(change: Change, caller: Caller): Promise<Plan<Change>> {
    const planning = await createPlanning(kubernetes, caller);
    const objects = await readAll(planning.cluster, change, caller);
    const edits = change.edits.flatMap((edit, index) => {
      const object = objects[index];
      // One that was never made, or has been put back by hand, needs no undoing.
      if (isUntouched(edit, object)) return [];
      const writers = object && edit.type === 'create' ? laterWriters(edit, object) : [];
      if (object && isInEffect(edit, object) && writers.length === 0) return reversed(edit, object);
      const by = writers.length > 0 ? `, by ${listOf([...new Set(writers)])}` : '';
      const what = object ? `has changed again since${by}` : 'has been deleted';
      throw new ExaError({
        code: 'conflict',
        message: `${placeOfEdit(edit)} ${what}.`,
        remedy: 'Undo the later change first, or make a new one.',
      });
    });
    const [first] = edits;
    if (!first)
      throw new ExaError({
        code: 'conflict',
        message: 'All is as it was before.',
        remedy: 'There is nothing to undo.',
      });
    const summary = `${first.type === 'delete' ? 'Remove' : 'Restore'} ${placeOfEdit(first)}${edits.length > 1 ? ` and ${edits.length - 1} more` : ''}`;
    return planOf(
      planning,
      { summary, edits: edits.reverse(), ...(await intendUndo?.(edits, change.memo, planning)) },
      true,
    );
  }

  return {
    ...declared,
    ...(undoable && { planUndo }),
    async plan(input, caller) {
      const planning = await createPlanning(kubernetes, caller);
      return planOf(planning, await intend(input, planning), false);
    },
    async observe(change, caller) {
      const objects = await readAll(await kubernetes.cluster(), change, caller);
      return change.edits.map((edit, index) => stateOf(edit, objects[index]));
    },
    act: async ({ edits }) => makeEdits(await kubernetes.cluster(), edits),
    async verify(change, caller): Promise<Check> {
      const cluster = await kubernetes.cluster();
      const objects = await readAll(cluster, change, caller);
      const checks: Check[] = [];
      for (const [index, edit] of change.edits.entries()) {
        const object = objects[index];
        const place = placeOfEdit(edit);
        if (checkOwn && object && isInEffect(edit, object)) checks.push(await checkOwn(object, change.memo, caller));
        else if (isInEffect(edit, object))
          checks.push(
            await checkEffect(
              kubernetes,
              { place, object: edit.type === 'delete' ? undefined : object, isUndo: change.isUndo },
              caller,
            ),
          );
        else if (
          edit.type === 'delete' &&
          edit.seen &&
          !object?.metadata.deletionTimestamp &&
          !isUntouched(edit, object)
        )
          checks.push({ outcome: 'failed', evidence: `${place} was not deleted, because it has changed.` });
        else if (edit.type === 'delete') checks.push({ outcome: 'waiting', evidence: `${place} is still there.` });
        else if (index > 0 && isUntouched(edit, object))
          checks.push({
            outcome: 'failed',
            evidence: `${place} was not applied.${await refusalOf(cluster, edit, caller)}`,
          });
        else
          checks.push({
            outcome: 'unknown',
            evidence: object ? `Something else has since changed ${place}.` : `${place} has since been deleted.`,
          });
      }
      for (const ref of change.replacedBy ?? []) checks.push(await checkReplaced(kubernetes, ref, caller));
      return worstOf(checks);
    },
  };
}

/** One verdict for several: the gravest, with its evidence. */
export function worstOf(checks: readonly Check[]): Check {
  const outcome =
    (['failed', 'unknown', 'waiting'] as const).find((each) => checks.some((check) => check.outcome === each)) ?? 'met';
  const evidence = checks.filter((check) => check.outcome === outcome).map((check) => check.evidence);
  return {
    outcome,
    evidence:
      evidence.slice(0, 5).join(' ') + (evidence.length > 5 ? ` The same for ${evidence.length - 5} more.` : ''),
  };
}
