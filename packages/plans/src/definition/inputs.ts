import { ExaError } from '@exaops/core';
import type { Phase, Plan } from './plan.ts';

type Inputs = Record<string, string>;

/** Whether an input is a switch, and the value is no position of it. */
export function isNoPosition({ defaults, phases }: Plan, name: string, value: unknown): boolean {
  const isSwitch = [defaults, ...phases.map(({ when }) => when)].some((values) => typeof values?.[name] === 'boolean');
  return isSwitch && !['true', 'false'].includes(String(value));
}

/** A `yes` for a switch would otherwise match no phase, and the run would quietly do neither thing. */
export function withDefaults(plan: Plan, given: Inputs): Inputs {
  const [wrong] = Object.entries(given).find(([name, value]) => isNoPosition(plan, name, value)) ?? [];
  if (wrong)
    throw new ExaError({
      code: 'invalid_input',
      message: `The input ${wrong} is true or false.`,
      remedy: `Give --set ${wrong}=true or ${wrong}=false. ${plan.inputs[wrong]}`,
    });
  const defaults = Object.entries(plan.defaults ?? {}).map(([name, value]) => [name, String(value)]);
  return { ...Object.fromEntries(defaults), ...given };
}

export const isRuledOut = ({ when = {} }: Phase, inputs: Inputs): boolean =>
  Object.entries(when).some(([name, value]) => inputs[name] !== String(value));
