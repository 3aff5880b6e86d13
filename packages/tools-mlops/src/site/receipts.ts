import type { ActOutcome, Caller, Check, Plan } from '@exaops/safety';
import type { Kysely } from 'kysely';
import type { Mlops } from '../mlops.ts';
import type { Service } from '../services/service.ts';
import { keyOf } from '../training/keyed-write.ts';
import { serviceContract, type Write } from '../writes/service-contract.ts';

interface Tables {
  exa_ml_receipts: { tenant: string; digest: string; sent_at: string; result: string | null };
}

const KEPT_MS = 7 * 86_400_000;

export async function createReceiptTable({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('exa_ml_receipts')
    .addColumn('tenant', 'text', (column) => column.notNull())
    .addColumn('digest', 'text', (column) => column.notNull())
    .addColumn('sent_at', 'text', (column) => column.notNull())
    .addColumn('result', 'text')
    .addPrimaryKeyConstraint('exa_ml_receipts_key', ['tenant', 'digest'])
    .execute();
}

export interface Receipt<Result> {
  result: Result;
  sentAt: number;
}

interface ReceiptedWrite<Input, Change, Result> {
  plan(input: Input, caller: Caller): Promise<Plan<Change>>;
  observe(change: Change, caller: Caller): Promise<unknown>;
  /** If it is done, its `result` is what `verify` is given. */
  act(change: Change): Promise<ActOutcome>;
  verify(change: Change, receipt: Receipt<Result>, caller: Caller): Promise<Check>;
}

/**
 * A write that cannot be told from its service's state alone, so that only its answer leads to its effect. The answer is
 * kept, since the verdict may be sought from another process. Once it has been sent, other proposals of it are stale.
 */
export function receiptContract<Input, Change, Result>(
  mlops: Mlops,
  service: Service,
  write: ReceiptedWrite<Input, Change, Result>,
): Write<Input, Change> {
  const digestOf = (change: Change): string => keyOf([service.target.id, change]);

  async function read(change: Change, { tenant }: Caller): Promise<Tables['exa_ml_receipts'] | undefined> {
    const rows = (await mlops.db<Tables>()).selectFrom('exa_ml_receipts').selectAll();
    return rows.where('tenant', '=', tenant).where('digest', '=', digestOf(change)).executeTakeFirst();
  }

  const withReceipt = async (state: unknown, change: Change, caller: Caller): Promise<unknown> => ({
    state,
    sentAt: (await read(change, caller))?.sent_at,
  });

  return serviceContract(service, {
    tier: 'B',
    async plan(input, caller) {
      const plan = await write.plan(input, caller);
      return { ...plan, state: await withReceipt(plan.state, plan.change, caller) };
    },
    observe: async (change, caller) => withReceipt(await write.observe(change, caller), change, caller),
    async act(change, { tenant }) {
      const db = await mlops.db<Tables>();
      const sent_at = new Date(mlops.now()).toISOString();
      const keep = (result: string | null): Promise<unknown> =>
        db
          .insertInto('exa_ml_receipts')
          .values({ tenant, digest: digestOf(change), sent_at, result })
          .onConflict((conflict) => conflict.columns(['tenant', 'digest']).doUpdateSet({ sent_at, result }))
          .execute();
      await db
        .deleteFrom('exa_ml_receipts')
        .where('sent_at', '<', new Date(mlops.now() - KEPT_MS).toISOString())
        .execute();
      await keep(null);
      const outcome = await write.act(change);
      if (outcome.outcome === 'done') await keep(JSON.stringify(outcome.result));
      return outcome;
    },
    async verify(change, caller) {
      const row = await read(change, caller);
      if (!row?.result) return { outcome: 'unknown', evidence: `No answer came from ${service.name}. Look there.` };
      return write.verify(change, { result: JSON.parse(row.result), sentAt: Date.parse(row.sent_at) }, caller);
    },
  });
}
