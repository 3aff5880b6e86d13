import { mayHaveRecords } from '../database.ts';
import type { MlScanner, Sighting } from '../scan/scanner.ts';
import { canRetrain } from '../training/retrain.ts';
import { assess } from './assess.ts';
import { hasDrifted } from './judge.ts';
import { titleOf, wordOf } from './stream.ts';

export const driftScanner: MlScanner = {
  id: 'drift',
  category: 'drift',
  finds: 'predictions and inputs that have moved from their baseline',
  applies: mayHaveRecords,
  async scan({ mlops, call, models }, gaps) {
    const assessments = await assess(mlops, { call, models }, gaps);
    return assessments.flatMap(({ predictions, inputs, ...subject }): Sighting[] => {
      const { model, version, source, standing } = subject;
      if (standing === 'retired') return [];
      const blind = [predictions, inputs].find((verdict) => verdict?.status === 'unknown');
      if (blind) {
        const what = blind === predictions ? 'drift' : 'input drift';
        gaps.push({
          reason: `The ${what} of ${titleOf(subject)} is unknown. ${blind.reason}`,
          remedy: blind.remedy ?? '',
          model: subject.model,
        });
      }

      // Inputs that moved with the predictions are their likely cause, and no second fault.
      const isOutput = hasDrifted(predictions);
      const verdict = isOutput ? predictions : inputs;
      if (!verdict || !hasDrifted(verdict)) return [];
      const moved = [predictions, inputs].flatMap((each) => each?.columns.filter(hasDrifted) ?? []);
      const isRetrainable = canRetrain(mlops) && standing === 'current';
      return [
        {
          key: `${version} ${source}`,
          severity: predictions.status === 'critical' ? 'critical' : 'warning',
          resource: { kind: 'Model', name: model },
          title: `${isOutput ? 'Predictions' : 'Inputs'} have drifted`,
          cause: `The ${isOutput ? 'predictions' : 'inputs'} of ${titleOf(subject)} differ from its baseline. ${verdict.reason}`,
          evidence: moved.map(({ name, reason }) => ({ source: 'metric', observation: `${name}: ${reason}` })),
          fix: isRetrainable ? { summary: `Retrain ${model}`, operation: 'retrain', input: { model } } : undefined,
          advice: `Check first that its input data is sound. If the change is expected, run: exa drift baseline ${wordOf(model)}`,
          more: { operation: isOutput ? 'drift_status' : 'drift_input', input: { model } },
        },
      ];
    });
  },
};
