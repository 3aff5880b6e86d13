import { isFault } from '@exaops/core/sift-findings';
import type { Output } from '../api/client.ts';
import { type Read, useRead } from '../api/queries.ts';
import type { Finding } from '../api/types.ts';

export const REFRESH_MS = 15_000;

export const useScan = (namespace: string | undefined, enabled = true): Read<Output<'scan'>> =>
  useRead('scan', { namespace }, { every: REFRESH_MS, enabled });

export const faultsOf = (findings: readonly Finding[] = []): Finding[] => findings.filter(isFault);
