import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { databases } from '@exaops/lab';
import { startModelDouble } from '@exaops/lab/models';
import { createSqlLedger } from '@exaops/safety/sql';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { createExa } from '../src/index.ts';

const FIXTURES = new URL('databases/', import.meta.url);
const VERSIONS = readdirSync(FIXTURES).flatMap((name) => /^(.*)\.db\.gz$/.exec(name)?.[1] ?? []);
const DAY_MS = 86_400_000;
const unzipped = (name) => gunzipSync(readFileSync(new URL(name, FIXTURES)));
const digestOf = (file) => createHash('sha256').update(readFileSync(file)).digest('hex');

/** A released version's database as `file`, and a way to open an Exa with its key, on the cluster that it knew. */
function fixture(version = VERSIONS.at(-1)) {
  const saved = JSON.parse(unzipped(`${version}.json.gz`));
  const folder = mkdtempSync(join(tmpdir(), 'exa-database-'));
  const [file, KUBECONFIG] = [join(folder, 'released.db'), join(folder, 'kubeconfig')];
  writeFileSync(file, unzipped(`${version}.db.gz`));
  const [clusters, contexts] = [
    [{ name: 'lab', cluster: saved.target }],
    [{ name: 'lab', context: { cluster: 'lab', user: 'lab' } }],
  ];
  writeFileSync(
    KUBECONFIG,
    JSON.stringify({ 'current-context': 'lab', clusters, contexts, users: [{ name: 'lab', user: { token: 'none' } }] }),
  );
  const opened = [];
  onTestFinished(() => Promise.all(opened.map((exa) => exa.close())).then(() => rmSync(folder, { recursive: true })));
  async function open(EXA_DATABASE_URL, { daysLater = 0, ...more } = {}) {
    const env = {
      ...saved.settings,
      EXA_HOME: folder,
      KUBECONFIG,
      EXA_DATABASE_URL,
      EXA_RETENTION_DAYS: '36500',
      ...more,
    };
    const exa = await createExa({ env, now: () => saved.at + daysLater * DAY_MS });
    opened.push(exa);
    const run = (operation, input = {}) => exa.run(operation, input, saved.caller);
    const rows = async () =>
      Object.fromEntries((await run('db_status')).tables.map(({ table, rows }) => [table, rows]));
    return { ...exa, run, rows };
  }
  return { ...saved, folder, file, open };
}

/** A restore has expired what was pending, and added that to the log. */
async function expectWhole({ reads: all, tables, settings }, exa, { isRestored = true } = {}) {
  const isChanged = (read) => /"pending"|"operation":"audit"/.test(JSON.stringify(read));
  const withoutAnswers = (read) =>
    JSON.parse(JSON.stringify(read), (key, value) => (['pause', 'isAnswered'].includes(key) ? undefined : value));
  const reads = isRestored ? all.filter((read) => !isChanged(read)).map(withoutAnswers) : all;
  const { entries } = all.find(({ operation }) => operation === 'audit').output;
  expect((await exa.run('audit')).entries).toEqual(expect.arrayContaining(entries));
  const rows = await exa.rows();
  for (const { table, rows: had } of tables)
    if (table !== 'exa_leases') expect(rows[table], table).toBeGreaterThanOrEqual(had);
  for (const { operation, input, output } of reads)
    expect(JSON.parse(JSON.stringify(await exa.run(operation, input))), operation).toMatchObject(output);
  expect(await exa.run('audit_verify')).toMatchObject({ intact: true });
  const ledger = createSqlLedger({ db: await exa.parts.openDatabase(), secretKey: settings.EXA_SECRET_KEY });
  const { actions } = await exa.run('actions_list');
  expect(actions.length).toBeGreaterThan(1);
  for (const action of actions) expect((await ledger.unseal(action)).input).toMatchObject({ namespace: 'demo' });
  await exa.run('memory_add_fact', { text: 'The ledger is closed on Sundays.' });
  expect(JSON.stringify(await exa.run('recall_memory', { query: 'ledger' }))).toMatch(
    /(?=.*at midnight)(?=.*on Sundays)/,
  );
}

it.each(VERSIONS)('opens a database of version %s whole, and goes on with its conversation', async (version) => {
  const released = fixture(version);
  const model = await startModelDouble({ format: 'ollama', reply: () => ({ text: 'Still.' }) });
  onTestFinished(model.stop);
  const exa = await released.open(released.file, { ...model.env, EXA_DOSSIER: 'false' });
  await expectWhole(released, exa, { isRestored: false });
  await exa.run('ask', { question: 'and now?', session: 'outage' });
  expect(model.requests[0].raw).toMatch(/why is shop down.*Größe: 🐢.*and now/s);
});

it.each([
  ['migration', 'safety'],
  ['package', 'rostering'],
])("refuses a database or a backup with a newer version's %s, and leaves it as it is", async (_what, owner) => {
  const { file, folder, open } = fixture();
  const newer = await open(file);
  await sql`insert into exa_migrations values (${owner}, '999-later', '')`.execute(await newer.parts.openDatabase());
  await newer.close();
  const before = digestOf(file);
  await expect((await open(file)).run('actions_list')).rejects.toThrow(
    `newer version: it holds the migration ${owner}/999-later`,
  );
  await expect((await open(join(folder, 'new.db'))).run('db_restore', { file })).rejects.toThrow('newer version');
  expect(digestOf(file)).toBe(before);
});

it('says why a backup cannot be written or read, and leaves nothing behind', async () => {
  const { file, folder, open } = fixture();
  const exa = await open(join(folder, 'new.db'));
  await expect(exa.run('db_backup', { file: join(folder, 'none.db') })).rejects.toThrow('no database yet');
  writeFileSync(join(folder, 'half.db'), readFileSync(file).subarray(0, 300_000));
  writeFileSync(join(folder, 'empty.db'), '');
  for (const [name, why] of [
    ['kubeconfig', 'not a database'],
    ['absent', 'no such file'],
    ['half.db', 'malformed'],
    ['empty.db', 'some other database'],
  ])
    await expect(exa.run('db_restore', { file: join(folder, name) })).rejects.toMatchObject({
      code: 'invalid_file',
      message: expect.stringContaining(why),
    });
  await expect(exa.run('db_backup', { file })).rejects.toThrow('exists already');
  await expect(exa.run('db_backup', { file: join(folder, 'absent', 'b.db') })).rejects.toThrow('folder does not exist');
  expect([existsSync(join(folder, 'none.db')), readdirSync(folder).filter((name) => name.startsWith('.'))]).toEqual([
    false,
    [],
  ]);
});

it('takes no backup that the key in force cannot open, and says when the database is damaged', async () => {
  const { file, folder, open } = fixture();
  const keyless = await open(file, { EXA_SECRET_KEY: undefined });
  await expect(keyless.run('db_backup', { file: join(folder, 'b.db') })).rejects.toThrow('released.db.key is missing');
  writeFileSync(join(folder, 'cut.db'), readFileSync(file).subarray(0, 300_000));
  await expect((await open(join(folder, 'cut.db'))).run('db_status')).rejects.toThrow('is damaged');
});

it.each([
  [undefined, 'released.db.key is missing'],
  ['w'.repeat(32), 'another secret key'],
])(
  'with the key %s, fails the doctor and a server, makes up no key, and can still be read',
  async (EXA_SECRET_KEY, why) => {
    const { file, open } = fixture();
    const exa = await open(file, { EXA_SECRET_KEY, OLLAMA_HOST: '127.0.0.1:2', KUBECONFIG: '/dev/null' });
    const { checks } = await exa.run('doctor');
    expect(checks.find(({ name }) => name === 'Database')).toMatchObject({
      status: 'failed',
      detail: expect.stringContaining(why),
    });
    await expect(exa.keys()).rejects.toThrow(why);
    expect([(await exa.rows()).exa_actions > 0, existsSync(`${file}.key`)]).toEqual([true, false]);
  },
);

it('says in the manual how long the rows of every table are kept', async () => {
  const { file, open } = fixture();
  const manual = readFileSync(new URL('../../../docs/database.md', import.meta.url), 'utf8');
  const named = [...manual.matchAll(/`(exa_[a-z_*]+)`/g)].map(([, name]) => new RegExp(`^${name.replace('*', '.*')}$`));
  expect(
    Object.keys(await (await open(file)).rows()).filter((table) => !named.some((name) => name.test(table))),
  ).toEqual([]);
});

for (const kind of databases()) {
  describe.skipIf(kind.skip)(kind.name, () => {
    let server;
    beforeAll(async () => {
      server = await kind.start();
    });
    afterAll(() => server?.stop());

    it('takes a SQLite file whole, and gives a backup that holds the same', async () => {
      const released = fixture();
      const before = digestOf(released.file);
      const exa = await released.open(await server.create());
      await exa.run('db_restore', { file: released.file });
      const backup = join(released.folder, 'backup.db');
      await exa.run('db_backup', { file: backup });
      await expectWhole(released, exa);
      expect([digestOf(released.file), statSync(backup).mode & 0o777]).toEqual([before, 0o600]);

      const again = await released.open(join(released.folder, 'again.db'));
      await again.run('db_restore', { file: backup });
      await expectWhole(released, again);
    });

    it('restores only under the right key, and over data only when told to', async () => {
      const released = fixture();
      const { file, open } = released;
      const location = await server.create();
      const stranger = await open(location, { EXA_SECRET_KEY: 'x'.repeat(32) });
      await expect(stranger.run('db_restore', { file })).rejects.toThrow('another secret key');
      const exa = await open(location);
      await exa.run('views_create', { title: 'Mine' });
      await expect(exa.run('db_restore', { file })).rejects.toThrow('is not empty');
      expect(await exa.rows()).toMatchObject({ exa_views: 1, exa_actions: 0 });
      const lease = await (await exa.leases()).acquire('monitor');
      await expect(exa.run('db_restore', { file, replace: true })).rejects.toThrow('Another Exa is at work');
      await lease.release();
      const { replaced } = await exa.run('db_restore', { file, replace: true });
      expect(JSON.stringify(await (await open(replaced)).run('views_list'))).toContain('Mine');
      await expectWhole(released, exa);
    });

    it('lets nothing run that was pending in the backup, pauses writes, and keeps a sign-out', async () => {
      const { file, open } = fixture();
      const old = await open(file);
      await old.run('actions_resume');
      await (await old.leases()).reserve('sign-out', DAY_MS);
      await (await old.leases()).acquire('monitor');
      const pending = ({ run }) => run('actions_list', { status: 'pending' }).then(({ actions }) => actions);
      expect(await pending(old)).not.toEqual([]);
      const exa = await open(await server.create());
      await exa.run('db_restore', { file });
      const [leases, gate] = await Promise.all([exa.leases(), exa.executor.gate()]);
      expect([
        await pending(exa),
        await gate.paused(exa.owner),
        await leases.isTaken('sign-out'),
        await leases.held(),
      ]).toMatchObject([[], { reason: 'Restored from released.db.' }, true, []]);
    });

    it('prunes what has ended, each at its age, and never the audit log or what people have saved', async () => {
      const { file, open } = fixture();
      const location = await server.create();
      const after = (daysLater) => open(location, { daysLater, EXA_RETENTION_DAYS: '90' });
      await (await after(0)).run('db_restore', { file });
      const exa = await after(89);
      const before = await exa.rows();
      expect((await exa.run('db_prune')).deleted).toEqual([]);

      const { incidents } = await exa.run('incidents_list', { status: 'open' });
      const timelineOf = async ({ run }) => (await run('incidents_show', { id: incidents[0].id })).timeline;
      const timeline = await timelineOf(exa);
      const later = await after(91);
      const prunedBy = async ({ run }) => (await run('db_prune')).deleted.map(({ table }) => table.slice(4));
      expect(await prunedBy(later)).toEqual(
        expect.arrayContaining([
          'events',
          'model_calls',
          'tool_calls',
          'routing_turns',
          'monitor_incidents',
          'monitor_timeline',
        ]),
      );
      expect(await later.rows()).toMatchObject({
        exa_actions: before.exa_actions,
        exa_plan_runs: 1,
        exa_monitor_incidents: before.exa_monitor_incidents - 1,
      });
      await sql`update exa_plan_runs set status = 'failed'`.execute(await later.parts.openDatabase());
      const written = (id, version) =>
        sql`('default', ${id}, ${sql.lit(version)}, ${'generated_by: plan_builder\nreviewed: false'}, 'engineer', '2000')`;
      await sql`insert into exa_plans values ${sql.join([written('a', 1), written('b', 1), written('b', 2)])}`.execute(
        await later.parts.openDatabase(),
      );

      expect([await timelineOf(later), timeline.length > 0]).toEqual([timeline, true]);

      const last = await after(401);
      expect(await prunedBy(last)).toEqual(['actions', 'eval_runs', 'plan_runs', 'plans']);
      const { exa_audit, exa_views, exa_skills, exa_plans } = before;
      expect(await last.rows()).toMatchObject({
        exa_audit,
        exa_views,
        exa_skills,
        exa_plans: exa_plans + 2,
        exa_actions: 0,
      });
      expect(await last.run('audit_verify')).toMatchObject({ intact: true });
    });
  });
}
