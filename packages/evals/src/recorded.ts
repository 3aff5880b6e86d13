export { createHistory } from './history.ts';
export { historyOperation } from './operations/history.ts';
