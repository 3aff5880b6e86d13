import {
  type Call,
  clip,
  ExaError,
  type Executor,
  type Finding,
  findingSchema,
  isFault,
  type Operation,
  type ResourceRef,
} from '@exaops/core';
import type { ScopedMemory } from '@exaops/memory';
import { type Action, type Caller, UNDOABLE } from '@exaops/safety';
import { z } from 'zod';
import { INVESTIGATION } from '../investigation/investigation.ts';
import { type Memories, troubleWith } from './create-memories.ts';
import { answeredBy, lookFor } from './remedies.ts';

export interface IncidentsOptions {
  memories: Memories;
  /** False while there is no database, which a look must not create, and for a saved dump. */
  isKept(): boolean;
  /** Runs a read, when a write could answer a fault that this process has not just seen. */
  run: Executor['run'];
  /** Hears of a verdict that could not be remembered. */
  onNotice(message: string): void;
}

/** The port through which scans, a monitor and the gate teach memory. */
export interface Incidents {
  /** `seenAt` is when the look began. */
  noteFindings(tenant: string, findings: readonly Finding[], seenAt: Date): Promise<void>;
  /** For the gate's `onStatus`. */
  noteAction(action: Action, proposer?: Caller): Promise<void>;
  /** The same operation, which also notes its findings if it gives any. */
  noting(operation: Operation): Operation;
}

/** Incidents are the team's history. Were they a person's, erasing that person could revive a fix that had failed. */
const RECORDER = 'Exa itself';
const NAME_LENGTH = 300;
const FRESH_MS = 2 * 60_000;

const subjectOf = ({ kind, namespace, name }: ResourceRef): string =>
  clip([kind, namespace, name].filter(Boolean).join('/'), NAME_LENGTH);

/** A finding's id changes when its object is made anew, and this does not. */
export const faultOf = ({ scanner, resource, target }: Finding): { signature: string; target: string } => ({
  signature: clip(`${scanner} ${subjectOf(resource)}`, NAME_LENGTH),
  target,
});

/** The parts of a signature. */
export function faultIn(signature: string): { scanner: string; kind: string } {
  const [scanner = '', kind = ''] = signature.split(/[ /]/);
  return { scanner, kind };
}

const recordOf = (finding: Finding) => ({
  ...faultOf(finding),
  subject: subjectOf(finding.resource),
  refs: [finding.id],
});

function describeFix({ name, preview }: Action): string {
  const changes = preview.diff.slice(0, 2).map(({ path, before = 'unset', after = 'unset' }) => {
    return `${path}: ${JSON.stringify(before)} to ${JSON.stringify(after)}`;
  });
  return clip(`${preview.summary} (${[name, ...changes].join('; ')})`, 320);
}

export function createIncidents({ memories, isKept, run, onNotice }: IncidentsOptions): Incidents {
  /** Each tenant's latest look, until a write may have changed that. */
  const latest = new Map<string, { faults: Finding[]; until: number }>();
  const record = (tenant: string, work: (history: ScopedMemory) => Promise<unknown>): Promise<unknown> =>
    memories.use({ tenant, principal: RECORDER }, (_mine, whole) =>
      work(whole.for({ tenant, owner: RECORDER, curates: ['shared'] })),
    );

  async function noteFindings(tenant: string, findings: readonly Finding[], seenAt: Date): Promise<void> {
    const seen = findings.filter((finding) => isFault(finding) && !finding.staleSince);
    latest.set(tenant, { faults: seen, until: seenAt.getTime() + FRESH_MS });
    const faults = seen.map((finding) => ({
      ...recordOf(finding),
      text: clip(`${subjectOf(finding.resource)}: ${finding.title}. ${finding.cause}`, 280),
      since: Date.parse(finding.since ?? '') ? new Date(finding.since as string) : undefined,
    }));
    if (memories.isOn && faults.length > 0 && isKept())
      await record(tenant, (history) => history.recordSightings({ faults, seenAt, bucket: 'shared' }));
  }

  async function faultsAnswered(
    action: Action,
    { principal, tenant, signal }: Caller,
  ): Promise<ReturnType<typeof answeredBy>> {
    const look = lookFor(action);
    if (!look) return [];
    const seen = latest.get(tenant);
    const known = seen && Date.now() < seen.until ? answeredBy(action, seen.faults) : [];
    if (known.length > 0) return known;
    try {
      const { findings } = (await run(look, { principal, tenant, signal })) as { findings: Finding[] };
      return answeredBy(action, findings.filter(isFault));
    } catch (error) {
      // What does not exist yet has no fault.
      if (ExaError.isInstance(error) && error.code === 'not_found') return [];
      throw error;
    }
  }

  /** The tie is stored with the proposal, since the verdict may come in another process, with the fault gone. */
  async function noteProposal(action: Action, proposer: Caller): Promise<void> {
    const { id, status, name: tool, tenant } = action;
    const attempt = { action: id, status, tool, text: describeFix(action), bucket: 'shared' } as const;
    for (const { fault, method } of await faultsAnswered(action, proposer))
      await record(tenant, (history) => history.recordFix({ ...recordOf(fault), ...attempt, method }));
  }

  async function noteStatus(action: Action, proposer: Caller | undefined): Promise<unknown> {
    const { id, status, undoOf, tenant } = action;
    if (proposer) return status === 'pending' && !undoOf && noteProposal(action, proposer);
    latest.delete(tenant);
    // A fix is taken back once its undo has been sent, whatever that undo's own verdict.
    if (undoOf ? !UNDOABLE.includes(status) : status === 'running' || status === 'verifying') return undefined;
    const verdict = undoOf ? { action: undoOf, status: 'undone' } : { action: id, status };
    return record(tenant, (history) => history.recordVerdict({ ...verdict, bucket: 'shared' }));
  }

  return {
    noteFindings,
    async noteAction(action, proposer) {
      if (!memories.isOn) return;
      await noteStatus(action, proposer).catch((error) =>
        onNotice(troubleWith(`Memory has missed ${action.id}.`, error)),
      );
    },
    noting(operation) {
      const findings = operation.output instanceof z.ZodObject && operation.output.shape.findings;
      if (operation.effect !== 'read' || findings?.element !== findingSchema) return operation;
      const { run, watch } = operation;
      const note = async (output: unknown, call: Call, seenAt: Date): Promise<unknown> => {
        const { tenant, conversation, report } = call;
        if (conversation === INVESTIGATION) return output;
        await noteFindings(tenant, (output as { findings: Finding[] }).findings, seenAt).catch((error) =>
          report({ type: 'notice', message: troubleWith('Memory has missed these findings.', error) }),
        );
        return output;
      };
      return {
        ...operation,
        async run(input: unknown, call: Call) {
          const seenAt = new Date();
          return note(await run(input, call), call, seenAt);
        },
        ...(watch && {
          async *watch(input: unknown, call: Call) {
            for await (const output of watch(input, call)) yield note(output, call, new Date());
          },
        }),
      };
    },
  };
}
