import { type Dialect, PostgresDialect, type PostgresPoolClient } from 'kysely';
import type { PoolClient } from 'pg';
import { StoreError } from './store-error.ts';

/** These take as long as the data is large, or as another process's migration takes. */
const SLOW = /^(?:vacuum|create|alter|lock|select pg_advisory_xact_lock\(\d+\))/;
/** A replica that is frozen or cut off in a transaction must not keep its locks from the others. */
const IDLE_TRANSACTION_MS = 60_000;

/** By the start of the SQLSTATE: lost connections, a server that stops or starts, and one that takes no writes. */
const OUTAGES = /^(?:08|57P|25P03|25006|53[23])/;
const DISK_FULL = '53100';

function explained(cause: unknown, label: string): unknown {
  const { message, code = '', severity } = cause as NodeJS.ErrnoException & { severity?: string };
  if (code === DISK_FULL)
    return new StoreError(
      'database_full',
      `The disk of the database at ${label} is full.`,
      'Give PostgreSQL more space, and try again. What was stored is safe.',
      { cause },
    );
  if (code === 'ERR_INVALID_URL')
    return new StoreError(
      'database_unavailable',
      "The database's URL is not valid.",
      'In its password, write / as %2F, # as %23 and ? as %3F. Check its host and port too.',
    );
  // The server's own errors have a severity. Any other is the connection's, or a mistake of the caller.
  if (severity ? !OUTAGES.test(code) : cause instanceof TypeError) return cause;
  return new StoreError(
    'database_unavailable',
    `The database at ${label} is not available: ${message || code}.`,
    /SSL|certificate/.test(message)
      ? 'Check sslmode in its URL: disable is for a server with no TLS. Any other checks the certificate, against sslrootcert=FILE if that is given.'
      : 'Check that PostgreSQL is running, and the host and port in its URL. Then try again.',
    { cause },
  );
}

export async function postgresDialect(connectionString: string, label: string, patienceMs = 30_000): Promise<Dialect> {
  const { default: pg } = await import('pg');
  const pool = new pg.Pool({
    // The driver takes these for verify-full too, but prints a page of warning, and its next version will check less.
    connectionString: connectionString.includes('uselibpqcompat=true')
      ? connectionString
      : connectionString.replace(/(?<=[?&]sslmode=)(?:prefer|require|verify-ca)\b/, 'verify-full'),
    connectionTimeoutMillis: Math.min(patienceMs, 10_000),
    max: 10,
    keepAlive: true,
  });
  // A connection that drops emits 'error', which would end the process. The query that was using
  // it rejects with the same error, and the pool replaces it.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));

  /** The driver's own timeout would hand the connection on with its transaction still open. This one closes it. */
  function impatient(client: PoolClient): PostgresPoolClient {
    let givenUp: StoreError | undefined;
    function giveUp(): void {
      const message = `The database at ${label} has not answered for ${patienceMs / 1000} seconds.`;
      givenUp = new StoreError(
        'database_unavailable',
        message,
        'Look in pg_stat_activity for a session that holds a lock, and check the network. Then try again.',
      );
      client.release(true);
    }
    async function query(statement: string, parameters: unknown[]): Promise<unknown> {
      const timer = SLOW.test(statement) || givenUp ? undefined : setTimeout(giveUp, patienceMs);
      // In the transaction and not the session, since a pooler such as PgBouncer shares sessions.
      const text =
        statement === 'begin'
          ? `begin; set local idle_in_transaction_session_timeout = ${IDLE_TRANSACTION_MS}`
          : statement;
      try {
        const result = await client.query(text, parameters);
        return Array.isArray(result) ? result[0] : result;
      } catch (error) {
        throw givenUp ?? explained(error, label);
      } finally {
        clearTimeout(timer);
      }
    }
    return { query: query as PostgresPoolClient['query'], release: () => givenUp ?? client.release() };
  }

  async function connect(): Promise<PostgresPoolClient> {
    try {
      return impatient(await pool.connect());
    } catch (error) {
      throw explained(error, label);
    }
  }
  return new PostgresDialect({ pool: { connect, end: () => pool.end() } });
}
