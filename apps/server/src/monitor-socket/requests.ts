import { z } from 'zod';
import type { Frame } from '../sockets/line.ts';
import { errorFrame } from '../sockets/listen.ts';
import { type Action, actionReport, type ProposedFix, REPORTED_AS } from './frames.ts';
import { type Caller, mutesOf } from './subscription.ts';

const PAGE_SIZE = 20;
/** Marks the mutes that `set_disabled_scanners` has made, which are the only ones that it lifts. */
const DISABLED = 'Disabled through /ws/monitor.';

const word = z.string().min(1).max(200);

export const requestSchema = z.discriminatedUnion('type', [
  // What it says of trust is dropped: only the server's settings decide that.
  z.object({ type: z.literal('subscribe_monitor') }),
  z.object({ type: z.literal('trigger_scan') }),
  z.object({ type: z.literal('action_response'), actionId: word, approved: z.boolean() }),
  z.object({
    type: z.literal('get_fix_history'),
    page: z.int().min(1).max(50).default(1),
    filters: z
      .object({
        status: z.enum([...new Set(Object.values(REPORTED_AS))]).nullish(),
        category: word.nullish(),
        since: z.int().min(0).nullish(),
        search: z.string().max(200).nullish(),
      })
      .nullish(),
  }),
  z.object({ type: z.literal('set_disabled_scanners'), scannerIds: z.array(word).max(200) }),
]);

export type ClientFrame = z.infer<typeof requestSchema>;
type Of<Type> = Extract<ClientFrame, { type: Type }>;

export async function answerAction({ run }: Caller, { actionId: id, approved }: Of<'action_response'>): Promise<Frame> {
  const { action } = await (approved
    ? run<{ action: Action }>('actions_approve', { id, wait: false })
    : run<{ action: Action }>('actions_deny', { id }));
  const isLetDown = approved && ['failed', 'expired'].includes(REPORTED_AS[action.status]);
  const message = `${action.id} is ${action.status.replace('_', ' ')}. ${action.detail ?? ''}`.trim();
  return { type: isLetDown ? 'error' : 'ack', message, exa: action };
}

/** As an operation takes a duration, whose numbers have four digits at most. */
function durationSince(time: number): string {
  const seconds = Math.max(1, Math.ceil((Date.now() - time) / 1000));
  const parts = { w: Math.floor(seconds / 604_800), h: Math.floor(seconds / 3600) % 168, s: seconds % 3600 };
  return Object.entries(parts).reduce((text, [unit, amount]) => (amount ? text + amount + unit : text), '');
}

export async function fixHistory({ run }: Caller, { page, filters }: Of<'get_fix_history'>): Promise<Frame> {
  const { status: reported, since, ...rest } = filters ?? {};
  const input = { ...rest, since: since ? durationSince(since) : undefined, limit: page * PAGE_SIZE };
  // One of the protocol's statuses stands for several of the gate's.
  const statuses = reported
    ? Object.entries(REPORTED_AS).flatMap(([own, as]) => (as === reported ? own : []))
    : [undefined];
  const lists = await Promise.all(
    statuses.map((status) => run<{ fixes: ProposedFix[]; total: number }>('monitor_fixes', { ...input, status })),
  );
  const fixes = lists.flatMap((list) => list.fixes).sort((a, b) => b.startedAt.localeCompare(a.startedAt));
  const items = fixes.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(actionReport);
  return {
    type: 'fix_history',
    items,
    total: lists.reduce((sum, { total }) => sum + total, 0),
    page,
    pageSize: PAGE_SIZE,
  };
}

/** An error for each scanner that could not be muted, and then what is muted now. */
export async function disableScanners(caller: Caller, { scannerIds }: Of<'set_disabled_scanners'>): Promise<Frame[]> {
  const scannerMutes = async (): ReturnType<typeof mutesOf> =>
    (await mutesOf(caller)).filter(({ scanner, namespace, resource }) => scanner && !namespace && !resource);
  const before = await scannerMutes();
  const errors: Frame[] = [];
  for (const scanner of new Set(scannerIds)) {
    // Muting again would replace a person's own mute, with its reason and its end.
    if (before.some((mute) => mute.scanner === scanner)) continue;
    await caller.run('inbox_mute', { scanner, reason: DISABLED }).catch((error) => errors.push(errorFrame(error)));
  }
  for (const { id, scanner = '', reason } of before)
    if (reason === DISABLED && !scannerIds.includes(scanner)) await caller.run('inbox_unmute', { id });
  const mutes = await scannerMutes();
  const names = mutes.flatMap(({ scanner }) => scanner ?? []).sort();
  return [...errors, { type: 'ack', message: `Muted scanners: ${names.join(', ') || 'none'}.`, exa: mutes }];
}
