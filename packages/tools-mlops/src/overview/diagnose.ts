import { type Call, defineRead, ExaError, type Finding, type Operation } from '@exaops/core';
import type { ScanResult } from '@exaops/tools-k8s';
import { presentScan, scanResultSchema, scanWarm } from '@exaops/tools-k8s/internal';
import { z } from 'zod';
import { modelField } from '../fields.ts';
import type { Mlops } from '../mlops.ts';
import { folded, requireModel } from '../registry/models.ts';
import { mlopsCompanion } from '../scan/companion.ts';
import type { Survey } from '../scan/scanner.ts';

/** The scan of the ML platform alone. */
export async function diagnosisOf(mlops: Mlops, call: Call, survey?: Survey): Promise<ScanResult> {
  if (mlops.kubernetes.isDump) {
    throw new ExaError({
      code: 'conflict',
      message: 'This reads the live ML platform, and a saved dump is of another time.',
      remedy: `Leave out --from, or see what is wrong in the dump: ${call.command({ operation: 'scan', input: {} })}`,
    });
  }
  const companion = mlopsCompanion(mlops, survey);
  const category = [...new Set(companion.scanners.map((scanner) => scanner.category))].join();
  return scanWarm(mlops.kubernetes, companion, { category }, call);
}

/** A service that is down matters to every model. */
function concerns(model: string): (finding: Finding) => boolean {
  return ({ resource, affects, scanner }) =>
    scanner === 'ml_service' ||
    [resource, ...affects].some(({ kind, name }) => kind === 'Model' && folded(name) === folded(model));
}

export const diagnose = (mlops: Mlops): Operation =>
  defineRead({
    name: 'diagnose',
    description: 'Find what is wrong with the models, their serving and their training, worst first.',
    input: z.object({ model: modelField.optional().describe('Only this model. Default: all.') }),
    output: scanResultSchema.extend({ model: z.string().optional() }),
    cli: { words: ['diagnose'], args: ['model'], reports: true },
    http: { method: 'GET', path: '/diagnose' },
    async run({ model: typed }, call) {
      const result = await diagnosisOf(mlops, call);
      if (!typed) return result;
      // A misspelt name must not read as a model with no faults.
      const isKnown = result.findings.some(concerns(typed)) || !mlops.mlflow.isConfigured;
      const model = isKnown ? typed : (await requireModel(mlops, typed, call.signal)).name;
      const degraded = result.degraded.filter((gap) => folded(gap.model ?? model) === folded(model));
      return { ...result, model, findings: result.findings.filter(concerns(model)), degraded };
    },
    present: (result, style) =>
      presentScan(result, style, result.model ? `the model ${result.model}` : 'the ML platform'),
  });
