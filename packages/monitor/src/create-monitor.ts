import { type Call, type Finding, once } from '@exaops/core';
import type { PolicyRequest, Refusal } from '@exaops/safety';
import { recordChanges } from './findings/life.ts';
import { refusalOfYes } from './fixes/refusal.ts';
import { escalate } from './incidents/escalate.ts';
import { type MonitorOptions, USUAL_LIMITS } from './options.ts';
import type { Entry, Incident, MonitorEvent } from './records.ts';
import { keepWatch, type OnNotice, watchOnce } from './run/lead.ts';
import { type Connection, type Desk, deskOf, MONITOR } from './storage/desk.ts';

export interface RunOptions {
  signal?: AbortSignal | undefined;
  onNotice?: OnNotice | undefined;
}

export interface Monitor {
  /** Watches until `signal` aborts. Of the processes that do so on one database and target, one leads. */
  run(options: RunOptions & { signal: AbortSignal }): Promise<void>;
  /** One cycle. Gives false, and does nothing, if another process leads. */
  once(options?: Pick<Partial<Call>, 'signal' | 'report'>): Promise<boolean>;
  /** Takes findings from a system that sends them, and that alone will say when they have cleared. */
  receive(news: { firing: readonly Finding[]; cleared: readonly string[] }, call: Call): Promise<void>;
  /** For the `check` of the gate's policy, in every process that can approve. */
  refusalOf(request: PolicyRequest): Promise<Refusal | undefined>;
  /**
   * An incident with its timeline, by its id or that of one of its findings. `pushed` are the open ones that no scan
   * shows, and `actions` the changes for it that were answered.
   */
  incident(
    id: string,
    call: Call,
  ): Promise<(Incident & { timeline: Entry[]; pushed: string[]; actions: string[] }) | undefined>;
  /** Tells people, once for each `key`, that an open incident needs them. */
  escalate(escalation: { incident: string; key: string; text: string }, call: Call): Promise<void>;
  /** The records that a call may reach, for the operations. */
  deskFor(call: Call): Promise<Desk>;
}

export function createMonitor(options: MonitorOptions): Monitor {
  const connect = once(async (): Promise<Connection> => {
    const [db, { createEvents, createLeases }] = await Promise.all([options.openDatabase(), import('@exaops/store')]);
    const { now = Date.now, limits } = options;
    const leases = createLeases(db, { durationMs: limits?.leaseMs ?? USUAL_LIMITS.leaseMs, now });
    return { db, leases, events: createEvents<MonitorEvent>(db, { now }), command: options.executor().command };
  });
  const deskFor = async (call: Call): Promise<Desk> => deskOf(await connect(), options, call);

  async function ownDesk(given: { [Name in 'signal' | 'report']?: Call[Name] | undefined }): Promise<Desk> {
    const { command, redactor, target } = options.executor();
    const { signal = new AbortController().signal, report = () => {} } = given;
    const { tenant = 'default' } = options;
    return deskFor({ ...MONITOR, tenant, target: await target(), signal, report, command, redact: redactor.text });
  }

  return {
    deskFor,
    run: async ({ signal, onNotice = process.emitWarning }) => keepWatch(await ownDesk({ signal }), onNotice),
    once: async (given = {}) => watchOnce(await ownDesk(given)),
    async receive({ firing, cleared }, call) {
      const desk = await deskFor(call);
      const standing = desk.executor.redactor.value(firing).map((finding) => ({ finding, gaps: [], isPushed: true }));
      const pushed: string[] = [];
      for (const id of cleared) if ((await desk.findings.get(id))?.isPushed) pushed.push(id);
      await recordChanges(desk, { standing, cleared: pushed });
    },
    async escalate({ incident, key, text }, call) {
      await (await deskFor(call)).write(async (books) => {
        if ((await books.incidents.get(incident))?.status === 'open')
          await escalate(books, incident, key, call.redact(text));
      });
    },
    async incident(id, call) {
      const { incidents, findings, fixes, timeline } = await deskFor(call);
      const incident = await incidents.get((await findings.get(id))?.incident ?? id);
      if (!incident) return undefined;
      const parent = { parent: incident.id };
      const latest = { newestFirst: true, limit: 200 };
      const tracked = await findings.list(parent);
      const proposed = (await fixes.list(parent, latest)).flatMap(({ action, undo }) => [action, undo]);
      const answered = proposed.flatMap((action) => (action?.decidedAt ? action.id : []));
      return {
        ...incident,
        pushed: tracked.flatMap(({ finding, status, isPushed }) => (isPushed && status === 'open' ? finding.id : [])),
        // A change that cleared several incidents is a fix of the first alone.
        actions: [...new Set([...answered, ...tracked.flatMap(({ actionId }) => actionId ?? [])])],
        timeline: (await timeline.list(parent, latest)).reverse(),
      };
    },
    refusalOf: async ({ origin, actionId, caller: { signal } }) =>
      origin === MONITOR.origin && actionId ? refusalOfYes(await ownDesk({ signal }), actionId) : undefined,
  };
}
