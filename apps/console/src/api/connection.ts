import { createStore } from './store.ts';

export type Connection = 'connected' | 'lost' | 'signed-out';

export const { use: useConnection, set: setConnection } = createStore<Connection>('connected');
