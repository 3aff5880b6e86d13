import { defineRead, type Operation } from '@exaops/core';
import { z } from 'zod';
import { NAMESPACE_FLAG, scopeField } from '../fields.ts';
import type { Kubernetes } from '../kubernetes.ts';
import type { Companion } from '../scan/companion.ts';
import { scanResultSchema } from '../scan/scan-source.ts';
import { scanWarm } from '../scan/scan-warm.ts';
import { watchAll } from '../watch/watch-all.ts';
import { presentScan, presentScanUpdate } from './present-scan.ts';

export const scan = (kubernetes: Kubernetes, companion?: Companion): Operation =>
  defineRead({
    name: 'scan',
    description: 'Find what is wrong in the cluster and its models: each fault with its cause, worst first.',
    input: z.object({
      namespace: scopeField,
      category: z
        .string()
        .max(500)
        .optional()
        .describe('Leave it out to find every fault. Or only some kinds, with commas between, such as security.'),
    }),
    output: scanResultSchema,
    cli: { words: ['scan'], short: NAMESPACE_FLAG, reports: true },
    http: { method: 'GET', path: '/scan' },
    run: (input, call) => scanWarm(kubernetes, companion, input, call),
    watch: (input, call) => watchAll(kubernetes, companion, input, call),
    present: presentScan,
    presentUpdate: presentScanUpdate,
  });
