import { mayHaveRecords } from '../database.ts';
import { noting } from '../partial.ts';
import type { MlScanner, Sighting } from '../scan/scanner.ts';
import { canRetrain } from '../training/retrain.ts';
import { type Assessment, assess } from './assess.ts';
import { causeOf } from './due.ts';
import { type Enrolment, enrolmentOf, listEnrolments } from './enrolments.ts';
import { hasDrifted } from './judge.ts';
import { baselineCommand, titleOf } from './stream.ts';

/** An enrolled model is retrained on its enrolment's terms, or `held` says why not. */
function retrainOf(
  assessment: Assessment,
  enrolment: Enrolment | undefined,
  now: number,
): { fix?: Sighting['fix']; held?: string } {
  const { model } = assessment;
  if (!enrolment) return { fix: { summary: `Retrain ${model}`, operation: 'retrain', input: { model } } };
  const cause = causeOf(enrolment, [assessment], now);
  if (typeof cause === 'string') return { held: `Its auto-retrain enrolment allows no retrain now. ${cause}` };
  const summary = `Retrain ${model}${enrolment.dataset ? ` on ${enrolment.dataset}` : ''}`;
  return { fix: { summary, operation: 'drift_trigger', input: { model } } };
}

export const driftScanner: MlScanner = {
  id: 'drift',
  category: 'drift',
  finds: 'predictions and inputs that have moved from their baseline',
  applies: mayHaveRecords,
  async scan({ mlops, call, models }, gaps) {
    const assessments = await assess(mlops, { call, models }, gaps);
    // If the enrolments cannot be read, no retrain is offered, since it might break their terms.
    const enrolments =
      canRetrain(mlops) && assessments.length > 0
        ? await listEnrolments(mlops, call.tenant).catch(noting(gaps))
        : undefined;
    return assessments.flatMap((assessment): Sighting[] => {
      const { predictions, inputs, ...subject } = assessment;
      const { model, version, source, standing, replacedBy } = subject;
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
      const { fix, held } =
        enrolments && standing === 'current' ? retrainOf(assessment, enrolmentOf(enrolments, model), mlops.now()) : {};
      return [
        {
          key: `${version} ${source}`,
          severity: replacedBy ? 'info' : predictions.status === 'critical' ? 'critical' : 'warning',
          resource: { kind: 'Model', name: model },
          title: `${isOutput ? 'Predictions' : 'Inputs'} have drifted`,
          cause: `The ${isOutput ? 'predictions' : 'inputs'} of ${titleOf(subject)} differ from its baseline. ${verdict.reason}`,
          evidence: moved.map(({ name, reason }) => ({ source: 'metric', observation: `${name}: ${reason}` })),
          fix,
          advice: replacedBy
            ? `Version ${replacedBy} has taken its place, and it holds no alias. This goes once its samples are stale.`
            : `${held ? `${held} ` : ''}Check first that its input data is sound. If the change is expected, run: ${baselineCommand(subject)}`,
          more: { operation: isOutput ? 'drift_status' : 'drift_input', input: { model } },
        },
      ];
    });
  },
};
