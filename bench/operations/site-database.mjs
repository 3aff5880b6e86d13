import { createRequire } from 'node:module';

const Sqlite = createRequire(new URL('../../packages/tools-mlops/', import.meta.url))('better-sqlite3');

const ACTIONS = ['alias_promoted', 'retrain_started', 'model_reloaded', 'approval_granted'];
/** All are within the week that is read by default. */
const SPAN_MS = 6 * 86_400_000;

/** Writes an ExaMLOps site's audit table, with the columns that the site documents. It documents no index. */
export function writeSiteDatabase(path, models, { siteEvents }) {
  const database = new Sqlite(path);
  database.exec(`create table audit_events (id integer primary key, ts datetime, source text, actor text, action text,
    target text, details text, tenant text default 'default', prev_hash text, hash text)`);
  const insert = database.prepare(
    "insert into audit_events (ts, source, actor, action, target, details) values (datetime(?), 'cli', ?, ?, ?, ?)",
  );
  const first = Date.now() - SPAN_MS;
  database.transaction(() => {
    for (let at = 0; at < siteEvents; at++) {
      const time = new Date(first + (SPAN_MS * at) / siteEvents).toISOString();
      const details = JSON.stringify({ version: 1 + (at % 9), reason: `Change ${at} passed its checks.` });
      insert.run(time, `user-${at % 25}`, ACTIONS[at % ACTIONS.length], models[at % models.length], details);
    }
  })();
  database.close();
}
