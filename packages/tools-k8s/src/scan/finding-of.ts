import { type Call, clip, confidenceOf, type Evidence, type Finding, findingId, SEVERITIES } from '@exaops/core';
import { createRedactor } from '@exaops/safety';
import { keyOf, type Pod } from '../objects.ts';
import { credentialsOf, isQuoted } from '../pod-credentials.ts';
import type { Source } from '../source.ts';
import type { ClusterState } from '../state/cluster-state.ts';
import type { Case } from './fold.ts';
import type { Seen } from './judge.ts';
import { alertIn } from './metric-signals.ts';

export interface Reporting {
  state: ClusterState;
  /** Gives the credentials to mask. */
  source: Source;
  call: Pick<Call, 'target' | 'command' | 'signal'>;
}

const MAX_TEXT = 600;
const MAX_EVIDENCE = 12;
const MAX_AFFECTED = 200;

/** Statuses and events quote what a container printed, which may be its own password. */
async function credentialsBehind(evidence: readonly Evidence[], { state, source, call }: Reporting): Promise<string[]> {
  const cited = evidence.flatMap(({ resource: { kind, namespace, name } }): Pod | never[] =>
    kind === 'Pod' && state.knows('Pod') ? (state.find('Pod', 'name', `${namespace}/${name}`)[0] ?? []) : [],
  );
  const credentials = [...new Set(cited)].map((pod) => {
    const events = state.knows('Event') ? state.warningsAbout(pod.metadata.uid) : [];
    return credentialsOf(source, pod, { withSecrets: isQuoted(pod, events), signal: call.signal });
  });
  return (await Promise.all(credentials)).flat();
}

export async function findingOf({ cause, symptoms, isSettling }: Case, reporting: Reporting): Promise<Finding> {
  const { scanner, subject, observation } = cause;
  const { call } = reporting;
  const { title, advice, fix, since, role, key } = observation;
  const echoes = symptoms.map(
    ({ subject: { ref }, observation: echo }): Evidence => ({
      source: echo.evidence[0]?.source ?? 'status',
      resource: ref,
      observation: echo.cause,
    }),
  );
  // A workload's own vaguer complaint would only repeat its cause.
  const telling = echoes.filter((_echo, at) => symptoms[at]?.subject.uid !== subject.uid || isTelling(symptoms[at]));
  const evidence = [...observation.evidence, ...telling].slice(0, MAX_EVIDENCE);

  const quoting = [observation, ...symptoms.slice(0, MAX_EVIDENCE).map((each) => each.observation)];
  const known =
    scanner.category === 'security'
      ? []
      : await credentialsBehind(
          quoting.flatMap((each) => each.evidence),
          reporting,
        );
  const { text: mask } = createRedactor({ known });
  const line = (text: string): string => clip(mask(text), MAX_TEXT);

  const graves = symptoms.filter(({ observation: echo }) => echo.role !== 'context' && !echo.isSettling);
  const severities = [observation, ...graves.map((each) => each.observation)].map((each) => each.severity);
  const affected = new Map(symptoms.map(({ subject: { ref } }) => [keyOf(ref), ref]));
  affected.delete(keyOf(subject.ref));
  // A uid is the same in a cluster and in its dump, and differs between two clusters.
  const identity = `${scanner.id} ${subject.uid}${key ? ` ${key}` : ''}`;
  const id = findingId(identity);
  const { adviceCommand } = observation;
  const alerts = new Set(symptoms.flatMap((each) => alertIn(each.scanner.id, each.observation.title)));
  return {
    id,
    scanner: scanner.id,
    category: scanner.category,
    severity: isSettling ? 'info' : (SEVERITIES.find((severity) => severities.includes(severity)) ?? 'info'),
    target: call.target.id,
    resource: subject.ref,
    title: isSettling ? `${title}, so far` : title,
    cause: line(observation.cause),
    since,
    evidence: evidence.map((item) => ({ ...item, observation: line(item.observation) })),
    affects: [...affected]
      .sort()
      .slice(0, MAX_AFFECTED)
      .map(([, ref]) => ref),
    alerts: alerts.size > 0 ? [...alerts].sort() : undefined,
    confidence: confidenceOf(evidence, role || isSettling ? 0.6 : undefined),
    fix:
      fix && !isSettling
        ? {
            ...fix,
            command: call.command({ operation: 'fix', input: { finding: id, namespace: subject.ref.namespace } }),
          }
        : undefined,
    advice: advice && line(adviceCommand ? `${advice} ${call.command(adviceCommand)}` : advice),
  };
}

function isTelling(symptom: Case['cause'] | undefined): boolean {
  return (
    symptom?.observation.role === 'context' ||
    symptom?.observation.key !== undefined ||
    symptom?.observation.evidence[0]?.source === 'metric'
  );
}

/** Posture takes no part in folding, so each observation is a finding. Worst first. */
export async function postureOf(seen: readonly Seen[], reporting: Reporting, build = findingOf): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const cause of seen) findings.push(await build({ cause, symptoms: [], isSettling: false }, reporting));
  return findings.sort(worstFirst);
}

/** Makes findings, and may remember those that it has made. */
export interface Builder {
  finding: typeof findingOf;
  posture(seen: readonly Seen[], reporting: Reporting): Promise<Finding[]>;
}

export const isPosture = ({ category }: Pick<Finding, 'category'>): boolean => category === 'security';

const orderOf = (finding: Finding): number => (isPosture(finding) ? 3 : 0) + SEVERITIES.indexOf(finding.severity);
const compare = (a = '', b = ''): number => (a === b ? 0 : a < b ? -1 : 1);

export function worstFirst(a: Finding, b: Finding): number {
  return (
    orderOf(a) - orderOf(b) ||
    b.affects.length - a.affects.length ||
    compare(a.resource.namespace, b.resource.namespace) ||
    compare(a.resource.name, b.resource.name) ||
    compare(a.id, b.id)
  );
}
