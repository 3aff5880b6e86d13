import { EventEmitter, on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Call, ExaError } from '@exaops/core';
import type { Kubernetes } from '../kubernetes.ts';
import { MINUTE } from '../time.ts';
import { newsIn, watchScan } from '../watch/watch-scan.ts';
import type { Companion, CompanionScan } from './companion.ts';
import { worstFirst } from './finding-of.ts';
import { CATEGORIES, categoriesIn, type ScanRequest } from './scan-plan.ts';
import { type ScanResult, scanSource } from './scan-source.ts';

interface Joint {
  /** What to ask of the cluster. */
  request: ScanRequest;
  look(): Promise<CompanionScan>;
  /** `cluster` is an error if it could not be scanned. */
  merge(cluster: ScanResult | ExaError, beside: CompanionScan): Promise<ScanResult>;
}

const BLINDING = ['not_configured', 'unavailable', 'unauthorized', 'forbidden'];

function asBlindness(error: unknown): ExaError {
  if (ExaError.isInstance(error) && BLINDING.includes(error.code)) return error;
  throw error;
}

/** Nothing if the companion has no part in this scan. A dump is of another time than a live service. */
function jointOf(
  kubernetes: Kubernetes,
  companion: Companion | undefined,
  request: ScanRequest,
  call: Call,
): Joint | undefined {
  if (!companion || kubernetes.isDump) return undefined;
  const { namespace, category } = request;
  const its = new Set(companion.scanners.map((scanner) => scanner.category));
  const asked = categoriesIn(category, [...CATEGORIES, ...its]);
  const categories = asked.filter((each) => its.has(each));
  if (categories.length === 0) return undefined;
  const others = asked.filter((each) => !its.has(each));
  // The cause of a model's fault may be in any pod.
  const wanted = CATEGORIES.filter((each) => each !== 'security' || asked.includes(each));

  function withoutCluster({ message: reason, remedy }: ExaError): ScanResult {
    const isMeant = kubernetes.isConfigured || kubernetes.options.kubeconfig;
    return {
      cluster: call.target.label,
      at: new Date().toISOString(),
      checked: { workloads: 0, pods: 0, scanners: [] },
      findings: [],
      degraded: isMeant ? [{ scanner: 'all', reason, remedy }] : [],
      settling: [],
    };
  }

  return {
    request: { ...request, category: wanted.join(), withMetrics: others.length > 0 && (request.withMetrics ?? true) },
    look: () => companion.scan({ namespace, categories }, call),
    async merge(cluster, beside) {
      const isBlind = ExaError.isInstance(cluster);
      if (isBlind && (namespace || !beside.standsAlone)) throw cluster;
      const base = isBlind ? withoutCluster(cluster) : cluster;
      const joined = await beside.join(base.findings);
      const isAsked = (scanner: string): boolean => scanner === 'all' || others.length > 0;
      return {
        ...base,
        category,
        checked: { ...base.checked, scanners: [...base.checked.scanners, ...beside.scanners], models: beside.models },
        findings: [...joined.own, ...joined.others.filter((finding) => asked.includes(finding.category))].sort(
          worstFirst,
        ),
        degraded: [...base.degraded.filter(({ scanner }) => isAsked(scanner) || scanner === 'oom'), ...beside.degraded],
        settling: others.length > 0 ? base.settling : [],
      };
    },
  };
}

/** The cluster's scan and its companion's as one. Either is enough. */
export async function scanAll(
  kubernetes: Kubernetes,
  companion: Companion | undefined,
  request: ScanRequest,
  call: Call,
): Promise<ScanResult> {
  const joint = jointOf(kubernetes, companion, request, call);
  if (!joint) return scanSource(kubernetes, request, call);
  return joint.merge(
    ...(await Promise.all([scanSource(kubernetes, joint.request, call).catch(asBlindness), joint.look()])),
  );
}

/** The same, and again at each piece of news. The companion has no events, so it looks once a minute. */
export async function* watchAll(
  kubernetes: Kubernetes,
  companion: Companion | undefined,
  request: ScanRequest,
  given: Call,
): AsyncGenerator<ScanResult> {
  const leaving = new AbortController();
  const call = { ...given, signal: AbortSignal.any([given.signal, leaving.signal]) };
  const joint = jointOf(kubernetes, companion, request, call);
  if (!joint) return yield* watchScan(kubernetes, request, given);
  const later = (): Promise<void> => sleep(MINUTE, undefined, { signal: call.signal });
  const start = (): AsyncGenerator<ScanResult> => watchScan(kubernetes, joint.request, call);
  let watching = start();

  async function next(last?: ScanResult | ExaError): Promise<ScanResult | ExaError> {
    if (ExaError.isInstance(last)) watching = await later().then(start);
    const step = await watching.next().catch(asBlindness);
    call.signal.throwIfAborted();
    return ExaError.isInstance(step) ? step : step.value;
  }

  try {
    let [cluster, beside] = await Promise.all([next(), joint.look()]);
    const news = new EventEmitter();
    // It holds what comes while a result is being shown.
    const wakes = on(news, 'change', { signal: call.signal });
    async function follow(update: () => Promise<void>): Promise<never> {
      for (;;) news.emit('change', await update());
    }
    const updates = [
      async () => {
        cluster = await next(cluster);
      },
      async () => {
        beside = await later().then(joint.look);
      },
    ];
    for (const update of updates) follow(update).catch((error) => call.signal.aborted || news.emit('error', error));
    for (let told = ''; ; await wakes.next()) {
      const result = await joint.merge(cluster, beside);
      if (newsIn(result) !== told) yield result;
      told = newsIn(result);
    }
  } finally {
    leaving.abort();
  }
}
