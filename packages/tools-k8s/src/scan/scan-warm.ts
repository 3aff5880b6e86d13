import type { Call } from '@exaops/core';
import { allowingSharing } from '../cluster/shared-lists.ts';
import type { Kubernetes } from '../kubernetes.ts';
import { allowingCache, cacheOf } from '../watch/cache.ts';
import type { Companion } from './companion.ts';
import { scanAll } from './scan-all.ts';
import type { ScanRequest } from './scan-plan.ts';
import type { ScanResult } from './scan-source.ts';

/** The same as `scanAll`, from the cache of a `followScan` if that is in touch. It then says how old its data is. */
export async function scanWarm(
  kubernetes: Kubernetes,
  companion: Companion | undefined,
  request: ScanRequest,
  call: Call,
): Promise<ScanResult> {
  const cache = cacheOf(kubernetes.followed, request.namespace);
  if (!cache) return scanAll(kubernetes, companion, request, { ...call, signal: allowingSharing(call.signal) });
  let ageMs = cache.ageMs();
  const remembering: Companion | undefined = companion && {
    scanners: companion.scanners,
    async scan(asked, warm) {
      const { beside } = kubernetes.followed;
      const isWhole =
        !asked.namespace && companion.scanners.every(({ category }) => asked.categories.includes(category));
      if (!isWhole || beside?.companion !== companion || beside.tenant !== call.tenant)
        return companion.scan(asked, warm);
      ageMs = Math.max(ageMs, Date.now() - beside.at);
      return beside.scan;
    },
  };
  const result = await scanAll(kubernetes, remembering, request, { ...call, signal: allowingCache(call.signal) });
  return { ...result, dataAgeSeconds: Math.round(ageMs / 1000) };
}
