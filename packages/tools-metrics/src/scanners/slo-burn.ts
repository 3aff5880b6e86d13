import { ExaError } from '@exaops/core';
import type { z } from 'zod';
import { indicatorOf, measureBudget } from '../analysis/error-budget.ts';
import { selector } from '../promql/selector.ts';
import { type Objective, objectiveSchema } from '../scan/objective.ts';
import { type Check, cluster, type Look, type MetricScanner } from '../scan/scanner.ts';

type Parsed = z.output<typeof objectiveSchema>;

async function requireData(look: Look, objective: Parsed): Promise<void> {
  const { name, type, metric, labels } = objective;
  const unknown = (problem: string, remedy: string): ExaError =>
    new ExaError({ code: 'not_found', message: `The state of the objective ${name} is unknown: ${problem}.`, remedy });
  const isEmpty = async (series: string): Promise<boolean> => (await look.query(`count(${series})`)).length === 0;

  const { witness } = indicatorOf(objective);
  if (await isEmpty(witness)) {
    const bucket = type === 'latency' ? ', and that its threshold is a bound of the histogram' : '';
    throw unknown(`${witness} has no current samples`, `Check its metric and labels${bucket}.`);
  }
  // With a wrong label no request would ever count as an error.
  if (type === 'error_rate' && (await isEmpty(selector(metric, labels, { [objective.errorLabel]: { not: '' } })))) {
    throw unknown(
      `${metric} has no label ${objective.errorLabel}`,
      'Set errorLabel to the label that holds the status.',
    );
  }
}

function parse(objective: Objective): Parsed {
  const { data, error } = objectiveSchema.safeParse(objective);
  if (data) return data;
  throw new ExaError({
    code: 'invalid_input',
    message: `The objective ${objective.name} is not valid.`,
    remedy: `Correct ${error.issues.map(({ path, message }) => `${path.join('.')} (${message})`).join(', ')}.`,
  });
}

const burnOf =
  (given: Objective): Check =>
  async (look) => {
    const objective = parse(given);
    const { name, resource = cluster(name), labels } = objective;
    if (look.namespace && look.namespace !== (resource.namespace ?? labels.namespace)) return [];
    await requireData(look, objective);

    const { alarm } = await measureBudget(look.query, indicatorOf(objective), objective);
    return alarm ? [{ ...alarm, resource, condition: name }] : [];
  };

export const sloBurn: MetricScanner = {
  id: 'slo_burn',
  category: 'slo',
  finds: 'burning error budgets',
  checks: (objectives) => objectives.map(burnOf),
};
