import type { Part } from '../part.ts';

export const serving: Part = { operations: [] };
