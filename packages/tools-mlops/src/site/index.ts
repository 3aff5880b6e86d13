import type { Part } from '../part.ts';

export const site: Part = { operations: [] };
