import type { Degraded, Finding } from '@exaops/core';
import { type Fix, type MonitorEvent, noiseOf, type Tracked } from '@exaops/monitor';
import type { Frame } from '../sockets/line.ts';

// Exa's records in the protocol's words. A field that Exa does not measure is left out; the record is under `exa`.

export type Action = NonNullable<Fix['action']>;
export type ProposedFix = Fix & { action: Action };
type EventOf<Type> = Extract<MonitorEvent, { type: Type }>;

/** The part of the output of `monitor_status` that frames are made from. */
export interface Status {
  isRunning: boolean;
  lastScan?: string;
  trustLevel: number;
  scanners: string[];
  degraded: Degraded[];
}

export const REPORTED_AS = {
  pending: 'proposed',
  running: 'executing',
  verifying: 'executing',
  outcome_unknown: 'executing',
  verified: 'completed',
  unverifiable: 'completed',
  not_verified: 'failed',
  failed: 'failed',
  blocked: 'failed',
  denied: 'failed',
  stale: 'expired',
  expired: 'expired',
  undone: 'rolled_back',
} as const satisfies Record<Action['status'], string>;

const VERDICTS: Partial<Record<Action['status'], string>> = {
  verified: 'verified',
  not_verified: 'still_failing',
  unverifiable: 'unverifiable',
};

export const NOT_RUNNING = 'No monitor is running, so the findings may be out of date.';

const unwatchedIn = ({ scanner, evidence }: Finding): string[] | undefined =>
  scanner === 'monitor' ? /^Blind: (.+)/.exec(evidence[0]?.observation ?? '')?.[1]?.split(', ') : undefined;

export function findingFrame(tracked: Tracked): Frame {
  const { finding } = tracked;
  const { id, severity, category, title, cause, resource, affects, confidence, fix, advice } = finding;
  const resources = [resource, ...affects];
  const common = { id, category, title, resources, confidence, timestamp: Date.parse(tracked.openedAt), exa: tracked };
  const remedy = fix?.command ?? advice;
  if (category === 'trend') return { type: 'prediction', ...common, detail: cause, recommendedAction: remedy };
  return {
    type: 'finding',
    ...common,
    severity,
    summary: cause,
    autoFixable: Boolean(fix),
    findingType: 'current',
    noiseScore: noiseOf(tracked, Date.now()),
    remedy,
    unwatched: unwatchedIn(finding),
  };
}

const verificationFrame = (actionId: string, findingId: string, status: string, evidence?: string): Frame => ({
  type: 'verification_report',
  id: `v-${actionId.replace(/^a-/, '')}-${status}`,
  actionId,
  findingId,
  status,
  evidence,
});

export function findingFrames({ change, tracked }: EventOf<'finding'>): Frame[] {
  const { id, category, title, cause } = tracked.finding;
  if (change === 'resolved') {
    const resolvedBy = tracked.resolvedBy === 'fix' ? 'auto-fix' : 'self-healed';
    return [{ type: 'resolution', findingId: id, category, title, resolvedBy, exa: tracked }];
  }
  const actionId = change === 'recurred' && tracked.actionId;
  return [
    findingFrame(tracked),
    ...(actionId ? [verificationFrame(actionId, id, 'verified_then_recurred', cause)] : []),
  ];
}

export function actionReport(fix: ProposedFix): Record<string, unknown> {
  const { id, name, input, status, detail, preview, proposedAt } = fix.action;
  const stateOf = (side: 'before' | 'after'): string =>
    preview.diff
      .flatMap((change) => (side in change ? `${change.path}: ${JSON.stringify(change[side])}` : []))
      .join('\n');
  return {
    id,
    findingId: fix.finding.id,
    tool: name,
    input,
    status: REPORTED_AS[status],
    beforeState: stateOf('before'),
    afterState: stateOf('after'),
    reasoning: `${preview.summary}. ${fix.finding.cause}`,
    confidence: fix.finding.confidence,
    error: REPORTED_AS[status] === 'failed' ? (detail ?? `It is ${status}.`) : undefined,
    verificationStatus: VERDICTS[status],
    verificationEvidence: VERDICTS[status] && detail,
    timestamp: Date.parse(fix.movedAt ?? proposedAt),
    exa: fix,
  };
}

export function fixFrames(fix: ProposedFix): Frame[] {
  const { id, status, detail } = fix.action;
  const verdict = VERDICTS[status];
  return [
    { type: 'action_report', ...actionReport(fix) },
    ...(verdict ? [verificationFrame(id, fix.finding.id, verdict, detail)] : []),
  ];
}

export function investigationFrame({ finding, investigation }: EventOf<'investigation'>): Frame {
  const { id, status, report, problem } = investigation;
  return {
    type: 'investigation_report',
    id,
    findingId: finding.id,
    category: finding.category,
    status: status === 'done' ? 'completed' : status,
    error: problem,
    ...(report && {
      summary: report.summary,
      suspectedCause: report.cause,
      recommendedFix: report.recommendation,
      confidence: report.confidence,
      evidence: report.evidence.map(({ observation }) => observation),
      alternativesConsidered: report.alternatives,
      evidenceDetail: report.evidence.map(({ observation, stance, command }) => ({
        observation,
        stance,
        source: command,
      })),
    }),
    exa: investigation,
  };
}

export function inboxFrame({ change, incident }: EventOf<'incident'>): Frame {
  const { id, status, lead, claimedBy, quiet } = incident;
  const type = `inbox_item_${change === 'opened' ? 'created' : change}`;
  return {
    type,
    id,
    status,
    title: lead.title,
    severity: lead.severity,
    findingId: lead.id,
    claimedBy,
    quiet,
    exa: incident,
  };
}

export function statusFrame(status: Status, findingsCount: number): Frame {
  const blind = status.degraded.map(({ scanner }) => scanner);
  const isWatching = (scanner: string): boolean =>
    status.isRunning && !blind.includes(scanner) && !blind.includes('all');
  return {
    type: 'monitor_status',
    activeWatches: status.scanners.filter(isWatching),
    lastScan: status.lastScan && Date.parse(status.lastScan),
    findingsCount,
    exa: status,
  };
}

/** `raisers` has the scanner of each open finding. */
export function scanFrame({ isRunning, scanners, degraded }: Status, raisers: readonly string[]): Frame {
  const names = new Set([...scanners, ...degraded.map(({ scanner }) => scanner), ...raisers]);
  return {
    type: 'scan_report',
    total_findings: raisers.length,
    scanners: [...names].map((name) => {
      const found = raisers.filter((scanner) => scanner === name).length;
      const error = isRunning
        ? degraded.find(({ scanner }) => scanner === name || scanner === 'all')?.reason
        : NOT_RUNNING;
      return { name, findings_count: found, status: error ? 'error' : found > 0 ? 'warning' : 'clean', error };
    }),
  };
}
