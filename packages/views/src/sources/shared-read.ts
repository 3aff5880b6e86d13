import type { Executor, Invocation } from '@exaops/core';
import type { Viewer } from '../options.ts';

interface Flight {
  output: Promise<unknown>;
  leaving: AbortController;
  waiting: number;
}

/** By executor, since that holds the credentials. */
const underWay = new WeakMap<Executor, Map<string, Flight>>();

/** Joins the same viewer's same read if that is under way. It is cancelled once nobody waits for it, and never kept. */
export async function sharedRead({ call, executor }: Viewer, invocation: Invocation): Promise<unknown> {
  const { principal, tenant, origin, signal } = call;
  const caller = { principal, tenant, origin };
  // It would leave before it had joined, and the executor words its error.
  if (signal.aborted) return executor.run(invocation, { ...caller, signal });
  const flights = underWay.get(executor) ?? new Map<string, Flight>();
  underWay.set(executor, flights);
  const key = JSON.stringify([caller, invocation]);

  function start(): Flight {
    const leaving = new AbortController();
    return { output: executor.run(invocation, { ...caller, signal: leaving.signal }), leaving, waiting: 0 };
  }
  const flight = flights.get(key) ?? start();
  flights.set(key, flight);
  const close = (): boolean => flights.get(key) === flight && flights.delete(key);
  function leave(): void {
    flight.waiting -= 1;
    if (flight.waiting > 0) return;
    close();
    flight.leaving.abort(signal.reason);
  }

  flight.waiting += 1;
  // A signal of its own, since a view's forty listeners on the call's would be taken for a leak.
  const own = AbortSignal.any([signal]);
  own.addEventListener('abort', leave);
  try {
    return await flight.output;
  } finally {
    own.removeEventListener('abort', leave);
    close();
  }
}
