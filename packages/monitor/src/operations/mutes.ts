import { createHash } from 'node:crypto';
import {
  defineControl,
  defineRead,
  didYouMean,
  durationField,
  ExaError,
  momentOf,
  nameOf,
  type Operation,
  type Style,
  secondsOf,
  table,
} from '@exaops/core';
import { z } from 'zod';
import { those } from '../access/shown.ts';
import type { Monitor } from '../create-monitor.ts';
import { muteOn } from '../incidents/mutes.ts';
import { review } from '../incidents/review.ts';
import { type Mute, muteSchema } from '../records.ts';
import type { Books, Desk } from '../storage/desk.ts';
import { STATE } from '../storage/shelves.ts';
import { SECOND, timeOf } from '../time.ts';
import { idField, incidentField, incidentNamed, isAdmin, NAMESPACE_FLAG, namespaceField } from './common.ts';

type Reach = Pick<Mute, 'scanner' | 'namespace' | 'resource'>;

const output = z.object({ mutes: z.array(muteSchema) });

function presentMutes(mutes: readonly Mute[], style: Style): string {
  const rows = mutes.map(({ id, scanner = 'any', namespace, resource, until, by, reason = '' }) => [
    ...[id, scanner, namespace ?? (resource ? '' : 'any'), resource ?? 'any'],
    ...[until ? momentOf(until) : 'no end', by, reason],
  ]);
  return table(style, ['ID', 'SCANNER', 'NAMESPACE', 'RESOURCE', 'UNTIL (UTC)', 'BY', 'REASON'], rows);
}

/** Brings the incidents that these mutes reach up to date, and says so in their timelines. */
async function reviewReached(books: Books, mutes: readonly Mute[], line: string): Promise<void> {
  const reached = (await books.findings.list({ status: 'open' })).filter(({ finding }) => muteOn(finding, mutes, ''));
  for (const id of new Set(reached.flatMap(({ incident }) => incident ?? []))) {
    const incident = await review(books, id);
    if (incident) await books.note(incident, line);
  }
}

function requireAdmin(desk: Desk, deed: string): void {
  if (!isAdmin(desk))
    throw new ExaError({
      code: 'forbidden',
      message: `Only an admin may ${deed}.`,
      remedy: 'Mute one incident, or ask an admin.',
    });
}

async function reachesOf(
  desk: Desk,
  { id, scanner, namespace }: Reach & { id?: string | undefined },
): Promise<Reach[]> {
  if (id) {
    const open = await desk.findings.list({ parent: (await incidentNamed(desk, id)).id });
    return open.map(({ finding }) => ({
      scanner: finding.scanner,
      namespace: finding.resource.namespace,
      resource: nameOf(finding.resource),
    }));
  }
  requireAdmin(desk, 'mute a whole scanner or namespace');
  const ran = (await desk.states.get(STATE))?.round?.scanners;
  const known = [...(ran ?? []), ...(await desk.findings.list()).map(({ finding }) => finding.scanner)];
  if (!scanner || !ran || known.includes(scanner)) return [{ scanner, namespace }];
  const list = desk.call.command({ operation: 'monitor_status', input: {} });
  throw new ExaError({
    code: 'not_found',
    message: `There is no scanner ${scanner}.`,
    remedy: didYouMean(scanner, known, `They are listed by: ${list} --json`),
  });
}

export const mute = (monitor: Monitor): Operation =>
  defineControl({
    name: 'inbox_mute',
    description:
      "Silence an incident's findings, now and when they return: no inbox, no notification and no fix. Admins can mute a scanner or a namespace.",
    access: { reach: 'reviewed' },
    input: z
      .object({
        id: incidentField.optional(),
        scanner: idField('In place of an incident: all findings of this scanner.').optional(),
        namespace: namespaceField.describe('In place of an incident: all findings in this namespace.'),
        for: durationField.optional().describe('How long, such as 4h or 7d. Default: until it is unmuted.'),
        reason: z.string().trim().max(1000).optional().describe('Why, for the others.'),
      })
      .refine(
        ({ id, scanner, namespace }) => Boolean(id) !== Boolean(scanner || namespace),
        'it needs either an incident, or a scanner or namespace',
      ),
    output,
    cli: { words: ['inbox', 'mute'], args: ['id'], short: NAMESPACE_FLAG },
    http: { method: 'POST', path: '/inbox/mute' },
    async run(input, call) {
      const desk = await monitor.deskFor(call);
      const until = input.for && timeOf(desk.now() + secondsOf(input.for) * SECOND);
      const reason = input.reason && call.redact(input.reason);
      const mutes = (await reachesOf(desk, input)).map((reach): Mute => {
        const id = `m-${createHash('sha256').update(JSON.stringify(reach)).digest('hex').slice(0, 8)}`;
        return { id, ...reach, by: call.principal, reason, until };
      });
      await desk.write(async (books) => {
        for (const each of mutes) await books.mutes.put(each);
        await reviewReached(books, mutes, `${call.principal} muted it${reason ? `: ${reason}` : '.'}`);
      });
      return { mutes: [...new Map(mutes.map((each) => [each.id, each])).values()] };
    },
    present: ({ mutes }, style) => `Muted:\n${presentMutes(mutes, style)}`,
  });

/** A mute of a whole scanner silences everybody's findings, so everybody sees it, if not its reason. */
async function mutesFor({ mutes, call, now }: Desk): Promise<Mute[]> {
  const standing = (await mutes.list()).filter(({ until }) => !until || until > timeOf(now()));
  const { mayRead } = call;
  if (!mayRead) return standing;
  const shown = await those(standing, async ({ namespace, resource }) =>
    namespace || resource ? mayRead({ kind: resource?.split('/')[0] ?? 'Pod', namespace }) : true,
  );
  return shown.map((each) => (each.namespace || each.resource ? each : { ...each, reason: undefined }));
}

export const unmute = (monitor: Monitor): Operation =>
  defineControl({
    name: 'inbox_unmute',
    description: 'Lift a mute.',
    access: { reach: 'reviewed' },
    input: z.object({ id: idField('The id of the mute, or of an incident whose own mutes to lift.') }),
    output,
    cli: { words: ['inbox', 'unmute'], args: ['id'] },
    http: { method: 'POST', path: '/inbox/unmute' },
    async run({ id }, call) {
      const desk = await monitor.deskFor(call);
      const all = await mutesFor(desk);
      const members = id.startsWith('m-')
        ? []
        : await desk.findings.list({ parent: (await incidentNamed(desk, id)).id });
      const mutes = all.filter(
        (each) => each.id === id || (each.resource && members.some(({ finding }) => muteOn(finding, [each], ''))),
      );
      if (mutes.length === 0) {
        const list = call.command({ operation: 'inbox_mutes', input: {} });
        throw new ExaError({
          code: 'not_found',
          message: `There is no mute ${members.length > 0 ? 'of ' : ''}${id}.`,
          remedy: `See them with: ${list}`,
        });
      }
      if (mutes.some(({ resource }) => !resource)) requireAdmin(desk, 'unmute a whole scanner or namespace');
      await desk.write(async (books) => {
        for (const each of mutes) await books.mutes.remove({ id: each.id });
        await reviewReached(books, mutes, `${call.principal} unmuted it.`);
      });
      return { mutes };
    },
    present: ({ mutes }, style) => `No longer muted:\n${presentMutes(mutes, style)}`,
  });

export const mutes = (monitor: Monitor): Operation =>
  defineRead({
    name: 'inbox_mutes',
    description: 'List what is muted.',
    access: { reach: 'reviewed' },
    input: z.object({}),
    output,
    cli: { words: ['inbox', 'mutes'] },
    http: { method: 'GET', path: '/inbox/mutes' },
    run: async (_input, call) => ({ mutes: await mutesFor(await monitor.deskFor(call)) }),
    present: ({ mutes: all }, style) => (all.length > 0 ? presentMutes(all, style) : 'Nothing is muted.'),
  });
