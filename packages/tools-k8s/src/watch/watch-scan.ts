import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Call } from '@exaops/core';
import { CHANGE_KINDS } from '../changes/changes.ts';
import { GRAPH_KINDS } from '../graph/edges.ts';
import type { Kubernetes } from '../kubernetes.ts';
import { findingOf } from '../scan/finding-of.ts';
import { createJudge } from '../scan/judge.ts';
import { NO_METRICS, readMetrics } from '../scan/metric-signals.ts';
import { planScan, type ScanRequest } from '../scan/scan-plan.ts';
import { resultOf, type ScanResult } from '../scan/scan-source.ts';
import { createBlindnessCheck } from '../scanners/cluster/blind-scanners.ts';
import { allowingCache, type Cache, withCache } from './cache.ts';
import { cachedReads } from './cached-reads.ts';
import { frozen, keepingUnseen, withLosses } from './last-seen.ts';
import { isNewsToMonitor, isNewsToPerson } from './news.ts';
import { remembering } from './remembering.ts';
import { timingOf } from './watch-kind.ts';
import { watchState } from './watch-state.ts';

export interface WatchRequest extends ScanRequest {
  /** For a monitor, which keeps its own account of blind scanners. Others may then read the watch's cache. */
  isFollowed?: boolean | undefined;
}

/** Changes come in bursts, and one round serves a burst. */
const GATHER_MS = 100;

/** The scan, and the scan again whenever a finding or a gap opens, closes or changes its severity. */
export async function* watchScan(
  kubernetes: Kubernetes,
  request: WatchRequest,
  call: Call,
): AsyncGenerator<ScanResult> {
  const { isFollowed, category } = request;
  const { followed, recent } = kubernetes;
  const timing = timingOf(kubernetes.watchTiming);
  const leaving = new AbortController();
  const signal = allowingCache(call.signal, leaving.signal);
  setMaxListeners(Number.POSITIVE_INFINITY, signal);
  const source = await kubernetes.cluster();
  const plan = await planScan(kubernetes, request, call.signal);
  const { namespace, scanners } = plan;
  const kinds = isFollowed ? [...new Set([...plan.kinds, ...GRAPH_KINDS, ...CHANGE_KINDS])] : plan.kinds;
  let changed = new AbortController();
  const onChange = (): void => changed.abort('changed');
  let metrics = NO_METRICS;
  let measuredAt = 0;
  const options = { ...timing, namespace, signal };
  const { state, synced, ageMs, isInDoubt, outage, lost } = watchState(source, { ...options, kinds, onChange });
  const isOutOfTouch = (): boolean => isInDoubt() || outage() !== undefined;
  const judge = createJudge(scanners, state, { namespace, remembers: true });
  const builder = remembering();
  const cache: Cache = {
    state,
    namespace,
    isInTouch: () => !signal.aborted && !isOutOfTouch() && ageMs() <= timing.turnSeconds * 1250 + 2000,
    ageMs: () => Math.max(ageMs(), Date.now() - measuredAt),
    reads: cachedReads(source, state, options),
    metricsOf: (tenant) => (tenant === call.tenant ? metrics : undefined),
    resultFor: (plan, metrics) => resultOf({ ...reporting, plan, metrics, judgement: judge(source.now()) }, builder),
  };
  const reporting = { state, recent, source: withCache(source, { cache }), call: { ...call, signal } };

  async function followMetrics(): Promise<void> {
    const at = Date.now();
    const read = plan.withMetrics ? await readMetrics(kubernetes, namespace, signal, call.tenant) : NO_METRICS;
    // Prometheus is often reached through the API server, whose outage is no second piece of news.
    if (metrics === NO_METRICS || read.degraded.length === 0 || !isOutOfTouch()) [metrics, measuredAt] = [read, at];
    onChange();
    // This rejects only once the watch has ended.
    sleep(timing.intervalMs, undefined, { signal })
      .then(followMetrics)
      .catch(() => {});
  }

  const checkBlindness = isFollowed ? () => [] : createBlindnessCheck(source.target);
  const keepUnseen = keepingUnseen();
  let last: ScanResult | undefined;
  let held: ScanResult | undefined;
  let lookAgainAt = 0;

  async function nextResult(): Promise<ScanResult> {
    const now = source.now();
    const at = new Date(now).toISOString();
    const gap = outage();
    lookAgainAt = Number.POSITIVE_INFINITY;
    if (last && isOutOfTouch()) {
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
    const degraded = withLosses(judgement.degraded, scanners, lost());
    const seen = [...judgement.seen, ...checkBlindness([...degraded, ...metrics.degraded], now)];
    try {
      last = keepUnseen(
        await resultOf({ ...reporting, plan, metrics, judgement: { ...judgement, seen, degraded } }, builder),
      );
    } catch (error) {
      // The read of a Secret to mask was caught by the start of an outage.
      if (!last || !isOutOfTouch()) throw error;
    }
    return last;
  }

  try {
    call.report({ type: 'progress', message: `Reading ${source.target.label}.` });
    await Promise.all([synced, followMetrics()]);
    signal.addEventListener('abort', () => {
      if (followed.cache === cache) followed.cache = undefined;
      onChange();
    });
    if (isFollowed && !signal.aborted) followed.cache = cache;
    const isNews = isFollowed ? isNewsToMonitor : isNewsToPerson;
    let told: ScanResult | undefined;
    for (let dueAt = 0; !signal.aborted; await sleep(GATHER_MS)) {
      changed = new AbortController();
      const isDue = Date.now() >= dueAt;
      const result = await nextResult();
      const isTold = (isFollowed && isDue) || isNews(told, result);
      // Early by the pause before a round, and as much again for the round.
      if (isTold || isDue) dueAt = Date.now() + timing.intervalMs - 2 * GATHER_MS;
      if (isTold) yield { ...result, category, dataAgeSeconds: Math.round(ageMs() / 1000) };
      told = result;
      const quietMs = Math.max(0, Math.min(lookAgainAt - source.now(), dueAt - Date.now()));
      await sleep(quietMs, undefined, { signal: changed.signal }).catch(() => {});
    }
  } finally {
    leaving.abort();
  }
}
