import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Finding } from '@exaops/core';
import { MANUAL } from '../built-in.ts';

/** By scanner. A category such as `workloads` is too wide to choose by, and a wrong runbook misleads more than none. */
export const RUNBOOKS: Record<string, string> = {
  admission: 'quota',
  control_plane: 'control-plane-stall',
  crashloop: 'crash-loop',
  hot_loop: 'hot-reconcile-loop',
  image_pull: 'image-pull',
  nodes: 'node-not-ready',
  oom: 'oom-kill',
  operators: 'degraded-operator',
  storage: 'pvc-pending',
  stuck: 'stuck-deletion',
  workloads: 'stalled-deployment',
};

/** Exa's own runbook for a finding, without its commands: they name an example's objects, and a model can run none. */
export async function runbookFor({ scanner, evidence }: Finding): Promise<string | undefined> {
  if (!Object.hasOwn(RUNBOOKS, scanner)) return undefined;
  // From metrics, this scanner reports a volume that is full, and so long since bound.
  if (scanner === 'storage' && evidence.some(({ source }) => source === 'metric')) return undefined;
  const page = await readFile(join(MANUAL, 'runbooks', `${RUNBOOKS[scanner]}.md`), 'utf8');
  return page
    .replace(/^```[\s\S]*?^```$|^\|[-| ]+$/gm, '')
    .replace(/ {2,}/g, ' ')
    .replace(/\n{2,}/g, '\n')
    .trim();
}
