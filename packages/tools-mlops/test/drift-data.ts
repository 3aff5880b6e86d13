import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { probit } from 'simple-statistics';
import { afterAll } from 'vitest';

export const HOUR = 3_600_000;

/** A source of uniform numbers that is the same for the same seed. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return (((mixed ^ (mixed >>> 14)) >>> 0) + 0.5) / 2 ** 32;
  };
}

export const times = (size, make) => Array.from({ length: size }, (_, index) => make(index));

const random = seeded(7);
export const normal = (mean = 0, std = 1) => mean + std * probit(random());

/** Rows as a model of ages would give them. */
export const rowsOf = (size, { prediction = 10, age = 40, ...rest } = {}) =>
  times(size, () => ({ prediction: normal(prediction), age: normal(age, 5), income: normal(50, 9), ...rest }));

const folder = mkdtempSync(join(tmpdir(), 'exa-site-'));
afterAll(() => rmSync(folder, { recursive: true }));
let made = 0;

export const siteTime = (hoursAgo, now = Date.now()) =>
  new Date(now - hoursAgo * HOUR).toISOString().slice(0, 19).replace('T', ' ');

/** An ExaMLOps site's database, with the columns that the site documents. */
export function siteDatabase(tables) {
  const path = join(folder, `platform-${++made}.db`);
  const database = new Sqlite(path);
  database.exec(`
    create table drift_snapshots (id integer primary key, ts datetime, model text, alias text, prediction real, job_id text);
    create table drift_baselines (model text primary key, stats text, set_at datetime);
    create table input_snapshots (id integer primary key, ts datetime, model text, alias text, emb_norm real, emb_mean real, emb_std real, job_id text);
    create table input_baselines (model text primary key, stats text, set_at datetime);
    create table drift_auto_retrain (model text primary key, enabled integer default 1, min_z_score real default 3, dataset_name text, cooldown_s integer default 3600, last_triggered datetime);
    create table audit_events (id integer primary key, ts datetime, source text, actor text, action text, target text, details text, tenant text default 'default', prev_hash text, hash text);
    create table model_costs (model_name text, version integer, run_id text, job_id text, gpu_hours real, cpu_hours real, cost_usd real, project text, recorded_at text);
    create table carbon_records (ts datetime, run_id text, model text, kwh real, co2e_g real, grid_intensity real, provider text);
    create table project_budgets (project text primary key, gpu_hours_budget real, cost_budget real, period text default 'monthly');
  `);
  database.transaction(() => {
    for (const [table, rows] of Object.entries(tables)) {
      for (const row of rows) {
        const columns = Object.keys(row);
        database.prepare(`insert into ${table} (${columns}) values (${columns.map((name) => `:${name}`)})`).run(row);
      }
    }
  })();
  database.close();
  return path;
}
