import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { inspect } from 'node:util';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { leaseMigrations, openStore, StoreError } from '../src/index.ts';
import { onEachDatabase } from './on-each-database.ts';

async function failure(location) {
  const error = await openStore({ location }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(StoreError);
  expect(error.code).toBe('database_unavailable');
  return error;
}

const everything = (error) => inspect(error, { depth: null });

async function closedPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function sqliteTests(lab) {
  it('makes the file, its journals and its folders owner-only, whatever the umask', async () => {
    const umask = process.umask(0);
    onTestFinished(() => process.umask(umask));
    const folder = join(dirname(lab.location), 'new', 'home');
    await lab.open([leaseMigrations], join(folder, 'exa.db'));
    const mode = (path) => (statSync(path).mode & 0o777).toString(8);
    expect(Object.fromEntries(readdirSync(folder).map((file) => [file, mode(join(folder, file))]))).toEqual({
      'exa.db': '600',
      'exa.db-shm': '600',
      'exa.db-wal': '600',
    });
    expect([folder, dirname(folder)].map(mode)).toEqual(['700', '700']);
  });

  it('refuses a file that is not a database, and leaves it as it was', async () => {
    const notes = 'These are my notes.\n'.repeat(50);
    writeFileSync(lab.location, notes);
    const { message, remedy } = await failure(lab.location);
    expect(message).toBe(`Cannot open the database at ${lab.location}: file is not a database.`);
    expect(remedy).toContain('SQLite database');
    expect(readFileSync(lab.location, 'utf8')).toBe(notes);
  });

  it('names a path that cannot hold a file', async () => {
    writeFileSync(lab.location, '');
    for (const path of [dirname(lab.location), join(lab.location, 'exa.db')])
      expect((await failure(path)).message).toContain(path);
  });

  it.each([
    'postgresql+psycopg://exa:swordfish@127.0.0.1:2/exa',
    '"postgres://exa:swordfish@127.0.0.1:2/exa"',
    'jdbc:postgresql://127.0.0.1:2/exa?password=swordfish',
    'postgres:/exa:swordfish@127.0.0.1:2/exa',
    'exa:swordfish@127.0.0.1:2/exa',
    'host=127.0.0.1 port=2 password=swordfish dbname=exa',
  ])('refuses %s, instead of making a folder named after its password', async (location) => {
    const [here, folder] = [process.cwd(), dirname(lab.location)];
    process.chdir(folder);
    onTestFinished(() => process.chdir(here));
    const before = readdirSync(folder);
    const error = await failure(location);
    expect(error.remedy).toContain('postgres://');
    expect(everything(error)).not.toContain('swordfish');
    expect(readdirSync(folder)).toEqual(before);
  });
}

function postgresTests(lab) {
  it('labels the database without its credentials', async () => {
    const { host, pathname, username, password } = new URL(lab.location);
    const inQuery = `postgresql://${host}${pathname}?user=${username}&password=${password}`;
    expect(await lab.open()).toMatchObject({ dialect: 'postgres', label: `postgres://${host}${pathname}` });
    expect((await lab.open([], inQuery)).label).toBe(`postgresql://${host}${pathname}`);
  });

  it('names sslmode when the server has no TLS', async () => {
    expect((await failure(`${lab.location}?sslmode=require`)).remedy).toContain('sslmode');
  });

  it('says that the password is wrong, and does not repeat it', async () => {
    const error = await failure(Object.assign(new URL(lab.location), { password: 'swordfish' }).href);
    expect(error.message).toContain('password authentication failed');
    expect(error.remedy).toContain('password');
    expect(everything(error)).not.toContain('swordfish');
  });

  it('says that the database does not exist', async () => {
    expect((await failure(`${lab.location}_absent`)).message).toContain('does not exist');
  });

  it('carries on after the server drops its connections', async () => {
    const [{ db }, other] = [await lab.open(), await lab.open()];
    const { rows } = await sql`select pg_backend_pid() as pid`.execute(db);
    await sql`select pg_terminate_backend(${rows[0].pid}, 5000)`.execute(other.db);
    const after = await vi.waitFor(() => sql`select pg_backend_pid() as pid`.execute(db), 10_000);
    expect(after.rows[0].pid).not.toBe(rows[0].pid);
  });
}

onEachDatabase((lab, dialect) => (dialect === 'sqlite' ? sqliteTests(lab) : postgresTests(lab)));

it('opens a database in memory', async () => {
  const store = await openStore({ location: ':memory:', migrations: [leaseMigrations] });
  onTestFinished(() => store.close());
  expect(await store.db.selectFrom('exa_leases').selectAll().execute()).toEqual([]);
  expect(readdirSync('.')).not.toContain(':memory:');
});

describe('PostgreSQL that is down', () => {
  it('is named, with the cause and the remedy', async () => {
    const address = `127.0.0.1:${await closedPort()}`;
    const { message, remedy } = await failure(`postgres://exa:swordfish@${address}/exa`);
    expect(message).toBe(
      `The database at postgres://${address}/exa is not available: connect ECONNREFUSED ${address}.`,
    );
    expect(remedy).toContain('PostgreSQL is running');
  });

  it.each([
    'postgres://exa:sword@fish@ADDRESS/exa',
    'postgres://exa:sword%2Ffish@ADDRESS/exa',
    'postgres://exa:sword/fish@ADDRESS/exa',
    'postgres://exa:sword?fish@ADDRESS/exa',
    'postgres://exa:sword#fish@ADDRESS/exa',
    'postgres://ADDRESS/exa?user=exa&password=swordfish',
    'postgres://ADDRESS/exa?user=exa&password=sword@fish',
  ])('never shows any of the password in %s', async (url) => {
    const error = await failure(url.replace('ADDRESS', `127.0.0.1:${await closedPort()}`));
    expect(everything(error)).not.toMatch(/\bsword|fish/);
  });
});

it('reads a column that was added after the same query last ran', async () => {
  const { db, close } = await openStore({ location: ':memory:', migrations: [] });
  await db.schema.createTable('notes').addColumn('a', 'integer').execute();
  await db.insertInto('notes').values({ a: 1 }).execute();
  const read = () => db.selectFrom('notes').selectAll().execute();
  expect(await read()).toEqual([{ a: 1 }]);
  await db.schema.alterTable('notes').addColumn('b', 'integer').execute();
  expect(await read()).toEqual([{ a: 1, b: null }]);
  await close();
});
