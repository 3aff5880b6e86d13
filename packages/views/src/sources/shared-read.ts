import { createFlights, type Executor, type Flights, type Invocation } from '@exaops/core';
import type { Viewer } from '../options.ts';

/** By executor, since that holds the credentials. */
const underWay = new WeakMap<Executor, Flights<Promise<unknown>>>();

/** Joins the same viewer's same read if that is under way. It is cancelled once nobody waits for it. */
export async function sharedRead({ call, executor }: Viewer, invocation: Invocation): Promise<unknown> {
  const { principal, tenant, origin, signal } = call;
  const caller = { principal, tenant, origin };
  const run = (under: AbortSignal): Promise<unknown> => executor.run(invocation, { ...caller, signal: under });
  // It would leave before it had joined, and the executor words its error.
  if (signal.aborted) return run(signal);
  const flights = underWay.get(executor) ?? createFlights<Promise<unknown>>();
  underWay.set(executor, flights);
  const { work, close, leave } = flights.join(JSON.stringify([caller, invocation]), run);
  // A signal of its own, since a view's forty listeners on the call's would be taken for a leak.
  const own = AbortSignal.any([signal]);
  const onAbort = (): void => leave(signal.reason);
  own.addEventListener('abort', onAbort);
  try {
    return await work;
  } finally {
    own.removeEventListener('abort', onAbort);
    close();
  }
}
