import type { ActOutcome, Caller, Check, Plan } from '@exaops/safety';
import type { Service } from '../services/service.ts';
import { serviceContract, type Write } from '../writes/service-contract.ts';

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

/** A write that cannot be told from its service's state, so that only its answer leads to its effect. */
export function receiptContract<Input, Change, Result>(
  service: Service,
  write: ReceiptedWrite<Input, Change, Result>,
): Write<Input, Change> {
  return serviceContract(service, {
    ...write,
    tier: 'B',
    plan: async (input, caller) => ({ ...(await write.plan(input, caller)), traits: ['unobservable'] }),
    verify: async (change, caller, { result, actedAt = '' }) =>
      result === undefined
        ? { outcome: 'unknown', evidence: `No answer came from ${service.name}. Look there.` }
        : write.verify(change, { result: result as Result, sentAt: Date.parse(actedAt) }, caller),
  });
}
