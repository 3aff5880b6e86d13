import { ExaError, listOf, toExaError } from '@exaops/core';
import type { Caller, Check } from '@exaops/safety';
import { type EditChange, editContract, type Intent, placeOf, refOf, setting } from '@exaops/tools-k8s/internal';
import type { Mlops } from '../mlops.ts';
import { errorOf, type Gaps } from '../partial.ts';
import { onePlace, requireServed, type Wanted } from '../serving/find-served.ts';
import { isKServe, versionText } from '../serving/served.ts';
import type { Write } from '../writes/service-contract.ts';
import { canSplit, healthOf, INFERENCE_SERVICE, modeOf } from './inference-service.ts';
import { type KServeModel, readKServe } from './read-kserve.ts';
import { isSameRest, type Rest, restAfter, restNow, vetChange, vetUndo } from './rest-of-traffic.ts';

/** A failure that is older than the new pods may be the last rollout's. */
const PATIENCE = 6;

export type Rollout = Omit<Intent, 'edits'> & { values: Record<string, unknown>; version?: string };

/** Who has the rest of a split before a change, and who should have it afterwards. */
type Memo = Partial<Record<'before' | 'after', Rest | undefined>>;

async function requireService(mlops: Mlops, { model, server, ...where }: Wanted): Promise<KServeModel> {
  // One that is named need not serve this model yet.
  const all = await requireServed(mlops, { ...where, server, model: server ? undefined : model });
  const [first, ...others] = all.filter(isKServe);
  const { namespace, name } = first ? onePlace([first, ...others]).resource : { namespace: undefined, name: undefined };
  const [found] = name ? await readKServe(mlops, { ...where, namespace, name }, []) : [];
  if (found) return found;
  throw new ExaError({
    code: 'not_found',
    message: `No InferenceService serves ${model}.`,
    remedy: 'Name one with --server, or reload its model server.',
  });
}

/** A gap is an error, since the gate looks again after an error, and never after a verdict. */
async function readWhole(mlops: Mlops, where: Parameters<typeof readKServe>[1]): Promise<KServeModel | undefined> {
  const gaps: Gaps = [];
  const [service] = await readKServe(mlops, where, gaps);
  if (gaps[0]) throw errorOf(gaps[0]);
  return service;
}

/** Whether what answers is what the spec asks for, at its share. */
function checkServed(mlops: Mlops, { object, wanted, revisions, served }: KServeModel, now: number): Check {
  const place = placeOf(refOf(object));
  const { state, detail } = healthOf(object);
  const { latestCreatedRevision, latestReadyRevision } = object.status?.components?.predictor ?? {};
  const newest = revisions.find(({ name, isWanted }) => isWanted && (!name || name === latestCreatedRevision));
  if (state === 'stopped') return { outcome: 'unknown', evidence: `${place} is stopped, and serves nothing.` };
  if (state === 'failed') {
    const hasLasted =
      newest?.ready === 0 && now - Date.parse(newest.createdAt ?? '') > PATIENCE * mlops.kubernetes.steadyMs;
    return { outcome: hasLasted ? 'failed' : 'waiting', evidence: `${place} has failed. ${detail}` };
  }
  const answering = served.filter((each) => each.state === 'ready');
  const shares = answering.map(
    ({ version, percent = answering.length > 1 ? undefined : 100 }) =>
      `${versionText(version)}${percent === undefined ? '' : ` (${percent}%)`}`,
  );
  const evidence = `${place} serves ${listOf(shares) || 'nothing yet'}.${detail ? ` ${detail}` : ''}`;
  if (state !== 'ready') return { outcome: 'waiting', evidence };
  if (revisions.length === 0)
    return {
      outcome: 'unknown',
      evidence: `${place} is Ready, but has no ReplicaSet that shows whether it serves ${versionText(wanted.version)}.`,
    };
  const own = answering.find(({ revision }) => revision && revision === newest);
  const isMet = canSplit(object)
    ? latestCreatedRevision === latestReadyRevision &&
      (own?.percent ?? (own ? 100 : newest && 0)) === (object.spec?.predictor?.canaryTrafficPercent ?? 100)
    : own && revisions.every((each) => each === newest || each.ready === 0);
  return { outcome: isMet ? 'met' : 'waiting', evidence };
}

/** The contract of any write to one InferenceService's spec. */
export function rolloutContract<Input extends Wanted>(
  mlops: Mlops,
  intend: (input: Input, service: KServeModel, signal: AbortSignal | undefined) => Promise<Rollout> | Rollout,
): Write<Input, EditChange> {
  const read = (
    { edits: [edit] }: Pick<EditChange, 'edits'>,
    signal: Caller['signal'],
  ): Promise<KServeModel | undefined> => readWhole(mlops, { namespace: edit?.namespace, name: edit?.name, signal });
  const memoOf = (service: KServeModel, edits: EditChange['edits']): Memo => ({
    before: restNow(service),
    after: restAfter(service, edits),
  });
  const contract = editContract<Input>(mlops.kubernetes, {
    tier: 'B',
    undoable: true,
    async intend(input, { signal }) {
      const service = await requireService(mlops, { ...input, signal });
      const { values, version, ...intent } = await intend(input, service, signal);
      const edits = [setting(INFERENCE_SERVICE, service.object, values)];
      const warnings = [...(intent.warnings ?? []), ...vetChange(service, edits, version)];
      return { ...intent, edits, warnings, memo: memoOf(service, edits) };
    },
    async intendUndo(edits, memo, { signal }) {
      const service = await read({ edits }, signal);
      if (!service) return {};
      const undo = vetUndo(service, edits, (memo as Memo | undefined)?.before);
      return { ...undo, memo: memoOf(service, undo.edits) };
    },
    async checkEffect({ metadata: { namespace, name } }, memo, { signal }: Caller) {
      const service = await readWhole(mlops, { namespace, name, signal });
      const { now } = await mlops.kubernetes.cluster();
      if (!service) return { outcome: 'unknown', evidence: `${name} has since been deleted.` };
      const check = checkServed(mlops, service, now());
      const { after } = (memo ?? {}) as Memo;
      if (check.outcome !== 'met' || !after || isSameRest(after, restNow(service))) return check;
      return { outcome: 'failed', evidence: `${check.evidence} The rest was meant for ${versionText(after.version)}.` };
    },
  });
  return {
    ...contract,
    // Who gets the rest is in the status, which the write cannot test.
    async act(change, caller) {
      const { after } = (change.memo ?? {}) as Memo;
      try {
        const service = after && (await read(change, undefined));
        if (service && !isSameRest(after, restAfter(service, change.edits))) return { outcome: 'stale' };
      } catch (error) {
        return { outcome: 'refused', detail: `Nothing was sent. ${toExaError(error).message}` };
      }
      return contract.act(change, caller);
    },
  };
}

export function requireSplitting({ object }: KServeModel): void {
  if (canSplit(object)) return;
  throw new ExaError({
    code: 'conflict',
    message: `${placeOf(refOf(object))} cannot split traffic: its deployment mode is ${modeOf(object)}, and only Knative can.`,
    remedy: 'Deploy the version in full, or to a second InferenceService.',
  });
}
