import type { Operation } from '@exaops/core';
import type { Memories } from '../create-memories.ts';
import { browseOperations } from './browse.ts';
import { docsOperations } from './docs.ts';
import { governOperations, type Neighbours } from './govern.ts';
import { patternsOperation } from './patterns.ts';
import { recallOperations } from './recall.ts';
import { procedureOperations } from './record-procedure.ts';
import { rememberOperations } from './remember.ts';

export function memoryOperations(memories: Memories, neighbours: Neighbours): Operation[] {
  return [
    ...recallOperations(memories),
    patternsOperation(memories),
    ...rememberOperations(memories, neighbours.skills),
    ...procedureOperations(memories),
    ...browseOperations(memories),
    ...governOperations(memories, neighbours),
    ...docsOperations(memories),
  ];
}
