import type { Part } from '../part.ts';
import { datasets } from './datasets.ts';
import { diff } from './diff.ts';
import { info } from './info.ts';
import { lineage } from './lineage.ts';
import { list } from './list.ts';
import { promote, rollback } from './promote.ts';

export const registry: Part = { operations: [list, info, diff, lineage, datasets, promote, rollback] };
