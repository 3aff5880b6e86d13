import type { Part } from '../part.ts';

export const training: Part = { operations: [] };
