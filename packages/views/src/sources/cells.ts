import { clip, placeOf, type ResourceRef, resourceRefSchema } from '@exaops/core';
import type { Cell } from '../spec/data.ts';
import type { Unit } from '../spec/widget.ts';
import { isRow } from './paths.ts';

const MAX_TEXT = 600;

export const resourceIn = (value: unknown): ResourceRef | undefined =>
  isRow(value) ? resourceRefSchema.safeParse(value).data : undefined;

export function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join(', ');
  if (!isRow(value)) return String(value ?? '');
  const resource = resourceIn(value);
  return resource
    ? placeOf(resource)
    : Object.entries(value)
        .map(([key, inner]) => `${key}=${textOf(inner)}`)
        .join(' ');
}

export const cellOf = (value: unknown): Cell =>
  typeof value === 'number' ? value : clip(textOf(value), MAX_TEXT) || null;

/** Prometheus writes NaN and infinities as words, which cannot be drawn. */
export const numberOf = (value: unknown): number | null => (typeof value === 'number' ? value : null);

export const isTimePath = (path: string): boolean => /(^|\.)(at|since)$|At$|Timestamp$/.test(path);

const UNITS_BY_NAME: Array<[RegExp, Unit]> = [
  [/seconds$/i, 'seconds'],
  [/(^|\.)usd$/, 'usd'],
  [/(^|\.)memory(\.|$)/, 'bytes'],
  [/(^|\.)cpu(\.|$)/, 'cores'],
  [/(^|\.)percent$/, 'percent'],
  [/^(budgetLeft|target|level)$/, 'ratio'],
];

/** The reads name their fields by what they hold. */
export const unitOfPath = (path: string): Unit => UNITS_BY_NAME.find(([name]) => name.test(path))?.[1] ?? 'number';

/** `cpu.requested` is "CPU requested", and `ageSeconds` is "Age". */
export function titleOfPath(path: string): string {
  const words = path
    .replace(/(?<=.)(Seconds|At)$/, '')
    .replace(/\.|(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase();
  return words === 'at' ? 'Time' : words.replace(/\b[cg]pu\b|^./g, (start) => start.toUpperCase());
}
