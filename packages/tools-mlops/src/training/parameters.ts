import { didYouMean, ExaError, listOf, parseJson } from '@exaops/core';
import { meant } from '../registry/models.ts';
import { PARAMETER_NAMES, type Role } from './conventions.ts';
import { choicesFor, type Deployment, declaredBy, defaultsOf, parameterFor } from './deployments.ts';
import type { RetrainInput } from './retrain-input.ts';

type Values = Record<string, unknown>;

const invalid = (message: string, remedy: string): ExaError => new ExaError({ code: 'invalid_input', message, remedy });

export function givenParameters({ parameters = '{}', backendName }: RetrainInput): Values {
  const remedy = 'Write it as {"epochs": 3}.';
  const given = parseJson(parameters, { path: '--parameters', remedy });
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    throw invalid('--parameters is not a JSON object.', remedy);
  if (backendName && 'backend_name' in given)
    throw invalid('--parameters sets backend_name, as --backend-name does.', 'Give it once.');
  return given as Values;
}

/** The one of `choices` that was meant. */
export function chosen(role: Role, typed: string, choices: readonly string[], owner: string): string {
  const found = meant(typed, choices);
  if (found) return found;
  throw invalid(`${owner} has no ${role} ${JSON.stringify(typed)}.`, `Choose ${listOf(choices, 'or')}.`);
}

const TYPES = new Map<unknown, [words: string, fits: (value: unknown) => boolean]>([
  ['integer', ['a whole number', Number.isInteger]],
  ['number', ['a number', (value) => typeof value === 'number']],
  ['string', ['text', (value) => typeof value === 'string']],
  ['boolean', ['true or false', (value) => typeof value === 'boolean']],
]);

/** Prefect would refuse these only after the yes. An object may be one of its placeholders, so it judges those. */
function requireTypes(sent: Values, { fullName, parameter_openapi_schema: schema }: Deployment): void {
  for (const [name, value] of Object.entries(sent)) {
    const [words, fits] = TYPES.get(schema?.properties?.[name]?.type) ?? [];
    if (fits && typeof value !== 'object' && !fits(value))
      throw invalid(
        `${fullName} takes ${words} for ${name}, and not ${JSON.stringify(value)}.`,
        'Correct --parameters.',
      );
  }
}

/** What to send. Whatever the flow would not take is refused: to drop `dummy` would train for real. */
export function parametersFor(input: RetrainInput, deployment: Deployment): Values {
  const { fullName } = deployment;
  const declared = declaredBy(deployment);
  const takes = declared?.length ? `It takes ${listOf(declared)}.` : 'Leave it out.';
  const sent: Values = { ...givenParameters(input), ...(input.backendName && { backend_name: input.backendName }) };
  const stranger = Object.keys(sent).find((name) => declared && !declared.includes(name));
  if (stranger !== undefined)
    throw invalid(
      `${fullName} has no parameter ${JSON.stringify(stranger)}.`,
      didYouMean(stranger, declared ?? [], takes),
    );

  for (const role of ['model', 'dataset', 'dummy'] as const) {
    const value = input[role];
    const name = parameterFor(role, deployment) ?? PARAMETER_NAMES[role].find((each) => each in sent);
    if (value === undefined || (!name && (role === 'model' || !value))) continue;
    if (!name)
      throw invalid(
        `${fullName} has no parameter ${listOf(PARAMETER_NAMES[role], 'or')} for --${role}.`,
        declared ? takes : 'It does not say what it takes. Name the parameter in --parameters.',
      );
    if (name in sent && sent[name] !== value && !meant(String(value), [String(sent[name])]))
      throw invalid(`--parameters sets ${name} to another ${role} than the one given.`, 'Give it once.');
    const choices = choicesFor(role, deployment);
    sent[name] = choices && typeof value === 'string' ? chosen(role, value, choices, fullName) : value;
  }

  if (deployment.enforce_parameter_schema) requireTypes(sent, deployment);
  const known = { ...defaultsOf(deployment), ...sent };
  const missing = deployment.parameter_openapi_schema?.required?.filter((name) => !(name in known)) ?? [];
  if (missing.length > 0) throw invalid(`${fullName} needs ${listOf(missing)}.`, 'Give that in --parameters.');
  return sent;
}
