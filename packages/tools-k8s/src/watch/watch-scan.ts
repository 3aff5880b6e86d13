import { setTimeout as sleep } from 'node:timers/promises';
import type { Call, Finding } from '@exaops/core';
import type { Kubernetes } from '../kubernetes.ts';
import { findingOf } from '../scan/finding-of.ts';
import type { Case } from '../scan/fold.ts';
import { createJudge } from '../scan/judge.ts';
import { NO_METRICS, readMetrics } from '../scan/metric-signals.ts';
import { planScan, type ScanRequest } from '../scan/scan-plan.ts';
import { resultOf, type ScanResult } from '../scan/scan-source.ts';
import type { Observation } from '../scan/scanner.ts';
import { createBlindnessCheck } from '../scanners/cluster/blind-scanners.ts';
import { MINUTE } from '../time.ts';
import { frozen, keepingUnseen } from './last-seen.ts';
import { watchState } from './watch-state.ts';

/** Changes come in bursts, and one round serves a burst. */
const GATHER_MS = 100;
const METRICS_MS = MINUTE;

/** Builds a finding anew only when an observation behind it is new. */
function remembering(): typeof findingOf {
  const made = new WeakMap<Observation, { from: Case; finding: Finding }>();
  return async (from, reporting) => {
    const kept = made.get(from.cause.observation);
    const isSame =
      kept?.from.symptoms.length === from.symptoms.length &&
      kept.from.symptoms.every(({ observation }, at) => observation === from.symptoms[at]?.observation);
    const finding = isSame ? kept.finding : await findingOf(from, reporting);
    made.set(from.cause.observation, { from, finding });
    return finding;
  };
}

/** Restart counts move all the time, and are no news. */
export function newsIn({ findings, degraded }: ScanResult): string {
  return JSON.stringify([
    findings.map(({ id, severity, title, fix, staleSince }) => [id, severity, title, fix?.summary, staleSince]),
    degraded,
  ]);
}

/** The scan, and the scan again whenever a finding or a gap opens, closes or changes its severity. */
export async function* watchScan(kubernetes: Kubernetes, request: ScanRequest, call: Call): AsyncGenerator<ScanResult> {
  const leaving = new AbortController();
  const signal = AbortSignal.any([call.signal, leaving.signal]);
  const source = await kubernetes.cluster();
  const plan = await planScan(kubernetes, request, signal);
  const { namespace, kinds, scanners } = plan;
  let changed = new AbortController();
  const onChange = (): void => changed.abort();
  let metrics = NO_METRICS;
  const { state, synced, ageMs, isInDoubt, outage } = watchState(source, {
    ...kubernetes.watchTiming,
    kinds,
    namespace,
    signal,
    onChange,
  });

  async function followMetrics(): Promise<void> {
    const read = plan.withMetrics ? await readMetrics(kubernetes, namespace, signal) : NO_METRICS;
    // Prometheus is often reached through the API server, whose outage is no second piece of news.
    if (metrics === NO_METRICS || read.degraded.length === 0 || !(isInDoubt() || outage())) metrics = read;
    onChange();
    // This rejects only once the watch has ended.
    sleep(METRICS_MS, undefined, { signal })
      .then(followMetrics)
      .catch(() => {});
  }

  try {
    call.report({ type: 'progress', message: `Reading ${source.target.label}.` });
    await Promise.all([synced, followMetrics()]);
    const judge = createJudge(scanners, state, { namespace, remembers: true });
    const checkBlindness = createBlindnessCheck(source.target);
    const build = remembering();
    const keepUnseen = keepingUnseen();
    const reporting = { state, source, call };
    let last: ScanResult | undefined;
    let held: ScanResult | undefined;
    let lookAgainAt = 0;

    async function nextResult(): Promise<ScanResult> {
      const now = source.now();
      const at = new Date(now).toISOString();
      const gap = outage();
      lookAgainAt = Number.POSITIVE_INFINITY;
      if (last && (gap || isInDoubt())) {
        // The first reason stands for the whole outage, so that it is told once.
        held ??= gap && frozen(last, gap, at);
        if (!held) return last;
        const [cause] = checkBlindness(held.degraded, now).filter(({ scanner }) => plan.reports(scanner));
        const own = cause ? [await findingOf({ cause, symptoms: [], isSettling: false }, reporting)] : [];
        return { ...held, at, findings: [...held.findings.filter(({ id }) => id !== own[0]?.id), ...own] };
      }
      held = undefined;
      const judgement = judge(now);
      lookAgainAt = judgement.lookAgainAt;
      judgement.seen.push(...checkBlindness([...judgement.degraded, ...metrics.degraded], now));
      last = keepUnseen(await resultOf({ ...reporting, recent: kubernetes.recent, plan, judgement, metrics }, build));
      return last;
    }

    signal.addEventListener('abort', onChange);
    for (let told = ''; !signal.aborted; await sleep(GATHER_MS)) {
      changed = new AbortController();
      const result = await nextResult();
      const news = newsIn(result);
      if (news !== told) yield { ...result, category: request.category, dataAgeSeconds: Math.round(ageMs() / 1000) };
      told = news;
      const quietMs = Math.max(0, Math.min(lookAgainAt - source.now(), METRICS_MS));
      await sleep(quietMs, undefined, { signal: changed.signal }).catch(() => {});
    }
  } finally {
    leaving.abort();
  }
}
