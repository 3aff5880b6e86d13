import { meant } from '../registry/models.ts';

/** The names that flows give to what a retrain is told. The first that a flow has is used. */
export const PARAMETER_NAMES = {
  model: ['model_name', 'registered_model_name', 'model_id', 'model'],
  dataset: ['dataset_name', 'dataset_cls_name', 'dataset'],
  dummy: ['is_dummy', 'dummy'],
} as const;

export type Role = keyof typeof PARAMETER_NAMES;

export const modelTag = (model: string): string => `model:${model}`;

export const taggedAs = (role: Role, tags: readonly string[]): string[] =>
  tags.filter((tag) => tag.startsWith(`${role}:`)).map((tag) => tag.slice(role.length + 1));

export function givenAs(role: Role, parameters: Record<string, unknown>): string | undefined {
  const values = PARAMETER_NAMES[role].map((name) => parameters[name]);
  return values.find((value): value is string => typeof value === 'string' && value !== '');
}

export const isAmong = (typed: string, names: ReadonlyArray<string | undefined>): boolean =>
  names.some((name) => name !== undefined && meant(typed, [name]) !== undefined);
