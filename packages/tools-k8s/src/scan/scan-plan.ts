import { type Degraded, didYouMean, ExaError, listOf } from '@exaops/core';
import { METRIC_SCANNERS } from '@exaops/tools-metrics';
import { KINDS, type Kind } from '../kinds.ts';
import type { Kubernetes } from '../kubernetes.ts';
import { requireNamespace } from '../locate.ts';
import { BLIND_SCANNERS } from '../scanners/cluster/blind-scanners.ts';
import { kindsFor, SCANNERS } from '../scanners/index.ts';
import type { Source } from '../source.ts';
import type { Scanner, ScannerInfo } from './scanner.ts';

export interface ScanRequest {
  namespace?: string | undefined;
  /** Categories, with commas between. Default: all. */
  category?: string | undefined;
  /** Default: true. */
  withMetrics?: boolean;
}

/** What a scan will look at. */
export interface ScanPlan {
  namespace: string | undefined;
  scanners: readonly Scanner[];
  kinds: Kind[];
  withMetrics: boolean;
  /** Whether a scanner's findings and gaps are to be reported. */
  reports(scanner: Pick<ScannerInfo, 'category'>): boolean;
  /** What it had to leave out from the start. */
  degraded: Degraded[];
}

export const ALL_SCANNERS: readonly ScannerInfo[] = [...SCANNERS, ...METRIC_SCANNERS, BLIND_SCANNERS];
export const CATEGORIES = [...new Set(ALL_SCANNERS.map(({ category }) => category))].sort();

export function categoriesIn(typed: string | undefined, known = CATEGORIES): string[] {
  const asked =
    typed
      ?.toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean) ?? [];
  const unknown = asked.find((category) => !known.includes(category));
  if (!unknown) return asked.length > 0 ? asked : known;
  const remedy = didYouMean(unknown, known, `The categories are ${listOf(known.toSorted())}.`);
  throw new ExaError({ code: 'invalid_input', message: `There is no category ${JSON.stringify(unknown)}.`, remedy });
}

/** One small request shows whether the cluster answers, and whether the user may see its pods. */
async function refusalOf(
  source: Source,
  namespace: string | undefined,
  signal: AbortSignal,
): Promise<ExaError | undefined> {
  try {
    for await (const _page of source.list(KINDS.Pod, { namespace, pageSize: 1, metadataOnly: true, signal })) break;
    return undefined;
  } catch (error) {
    if (!ExaError.isInstance(error)) throw error;
    if (error.code === 'forbidden') return error;
    if (source.namespaces) return undefined;
    throw error;
  }
}

export async function planScan(kubernetes: Kubernetes, request: ScanRequest, signal: AbortSignal): Promise<ScanPlan> {
  const categories = categoriesIn(request.category);
  const source = await kubernetes.source();
  const degraded: Degraded[] = [];
  let { namespace } = request;
  const refusal = await refusalOf(source, namespace, signal);
  if (refusal && (namespace || (await refusalOf(source, source.namespace, signal)))) throw refusal;
  if (refusal) {
    namespace = source.namespace;
    degraded.push({
      scanner: 'all',
      reason: `Only namespace ${namespace} was scanned. ${refusal.message}`,
      remedy: refusal.remedy,
    });
  } else if (namespace) await requireNamespace(source, namespace, signal);

  // A symptom is known for one only beside its cause, so all scanners of faults run if any is asked for.
  const wantsFaults = categories.some((category) => category !== 'security');
  const scanners = kubernetes.scanners.filter(({ category }) =>
    category === 'security' ? categories.includes(category) : wantsFaults,
  );
  return {
    namespace,
    scanners,
    kinds: kindsFor(scanners),
    withMetrics: (request.withMetrics ?? true) && METRIC_SCANNERS.some(({ category }) => categories.includes(category)),
    reports: ({ category }) => categories.includes(category),
    degraded: [...degraded, ...source.unread],
  };
}
