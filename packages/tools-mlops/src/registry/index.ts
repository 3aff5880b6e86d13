import type { Part } from '../part.ts';

export const registry: Part = { operations: [] };
