import type { Call, Executor } from '@exaops/core';
import type { Kysely } from 'kysely';
import type { Preset } from './spec/component.ts';

export interface ViewsOptions {
  /** A database with `viewsMigrations`. A built-in view never asks for it. */
  openDatabase(): Promise<Kysely<unknown>>;
  /** Without it, built-in views leave out what needs Prometheus. */
  hasPrometheus: boolean;
  /** True for a saved dump, on which built-in views have no buttons. */
  isDump?: boolean;
  /** The ready-made widgets that a caller may use. Default: none. */
  presets?(call: Call): Promise<Preset[]>;
  now?(): number;
}

/** Whoever is calling, with the executor that holds their credentials. Every source is read through it. */
export interface Viewer {
  call: Call;
  executor: Executor;
}
