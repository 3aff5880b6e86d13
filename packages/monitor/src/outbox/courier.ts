import type { Destination } from '../options.ts';
import type { Desk } from '../storage/desk.ts';
import { DAY, HOUR, timeOf } from '../time.ts';
import { auditLogOf } from './audit-log.ts';
import { deliver } from './deliver.ts';

/** Notices are kept for a destination that no process has been set up with for this long. */
export const ABSENCE_MS = 7 * DAY;

export const destinationsOf = (desk: Desk): Destination[] => [...(desk.options.destinations ?? []), auditLogOf(desk)];

/** Puts this process's destinations on record, so that whichever process leads keeps their notices for them. */
export async function enrol(desk: Desk): Promise<void> {
  for (const { name: id } of desk.options.destinations ?? []) {
    const known = await desk.destinations.get(id);
    if (!known || known.seenAt < timeOf(desk.now() - HOUR))
      await desk.write((books) => books.destinations.put({ id, seenAt: books.at }));
  }
}

/** Sends what is due, unless another process is doing so. It need not lead: the leader may lack this destination. */
export async function carry(desk: Desk, destination: Destination): Promise<void> {
  const [first] = await desk.outbox.list({ status: 'waiting', parent: destination.name }, { limit: 1 });
  if (!first || first.dueAt > timeOf(desk.now())) return;
  const lease = await desk.leases.acquire(`${desk.name} ${destination.name}`);
  if (!lease) return;
  const ending = new AbortController();
  const end = (): void => ending.abort();
  for (const signal of [desk.call.signal, lease.lost]) signal.addEventListener('abort', end, { signal: ending.signal });
  try {
    await deliver(desk, destination, ending.signal);
  } finally {
    end();
    await lease.release();
  }
}
