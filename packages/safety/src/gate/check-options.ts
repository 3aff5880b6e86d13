import { REMEDIES, TRUST_LEVELS } from './policy.ts';

// In plain JavaScript nothing else catches a misspelt or mistyped option, and a rule that is ignored fails open.

/** Throws unless the value is fit to stand at `path`. */
export type Rule = (value: unknown, path: string) => void;

export function must(be: string, holds: (value: unknown) => boolean): Rule {
  return (value, path) => {
    if (!holds(value)) throw new TypeError(`${path} must be ${be}.`);
  };
}

export const anObject = must('an object', (value) => typeof value === 'object' && !!value && !Array.isArray(value));
export const aFunction = must('a function', (value) => typeof value === 'function');
const text = must('a string', (value) => typeof value === 'string');
const flag = must('true or false', (value) => typeof value === 'boolean');
const amount = must('a number, 0 or more', (value) => typeof value === 'number' && value >= 0);
const period = must('a number above 0', (value) => Number.isFinite(value) && Number(value) > 0);

function listOf(rule: Rule): Rule {
  return (value, path) => {
    must('an array', Array.isArray)(value, path);
    for (const [at, item] of (value as unknown[]).entries()) rule(item, `${path}[${at}]`);
  };
}

export const names = listOf(text);

export function shape(rules: Record<string, Rule>, required: readonly string[] = []): Rule {
  return (value, path) => {
    anObject(value, path);
    const given = value as Record<string, unknown>;
    const stray = Object.keys(given).find((key) => !Object.hasOwn(rules, key));
    if (stray) throw new TypeError(`There is no ${path}.${stray}. The choices are: ${Object.keys(rules).join(', ')}.`);
    for (const [key, rule] of Object.entries(rules))
      if (given[key] !== undefined || required.includes(key)) rule(given[key], `${path}.${key}`);
  };
}

const rateLimit = shape({ max: amount, windowMs: period, perPrincipal: flag, unattendedOnly: flag }, [
  'max',
  'windowMs',
]);

const policy = shape({
  trustLevel: must('0, 1, 2, 3 or 4', (value) => TRUST_LEVELS.includes(value)),
  unattendedCategories: names,
  protectedScopes: names,
  disabledTraits: names,
  admins: names,
  tenantOf: aFunction,
  privateActions: flag,
  auditors: names,
  rootTenant: text,
  twoPerson: flag,
  rateLimits: listOf(rateLimit),
  check: aFunction,
  remedies: shape(Object.fromEntries(Object.keys(REMEDIES).map((rule) => [rule, text]))),
});

export const checkGateOptions: Rule = shape({
  actions: listOf(anObject),
  approve: aFunction,
  ledger: anObject,
  policy,
  redactor: anObject,
  approvalMs: period,
  graceMs: amount,
  leaseMs: period,
  onStatus: aFunction,
  now: aFunction,
  newId: aFunction,
});
