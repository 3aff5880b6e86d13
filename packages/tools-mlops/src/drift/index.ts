import type { Part } from '../part.ts';

export const drift: Part = { operations: [] };
