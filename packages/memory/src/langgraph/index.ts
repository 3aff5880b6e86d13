export { type CheckpointerOptions, createCheckpointer } from './checkpointer.ts';
export { createStore } from './store.ts';
export { langChainFormat, type WorkingMemory, workingMemory } from './working-memory.ts';
