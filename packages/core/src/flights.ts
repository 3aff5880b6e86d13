/** One caller's share of some work. */
export interface Seat<Work> {
  work: Work;
  /** Lets nobody else join, as once the work has ended. */
  close(): void;
  /** Call it once. The last to leave cancels the work, with their reason. */
  leave(reason?: unknown): void;
}

/** Work that is under way, by key, for callers who want the same at the same time. Nothing is kept. */
export interface Flights<Work> {
  has(key: string): boolean;
  join(key: string, start: (signal: AbortSignal) => Work): Seat<Work>;
}

export function createFlights<Work>(): Flights<Work> {
  const underWay = new Map<string, { work: Work; ending: AbortController; seats: number }>();
  return {
    has: (key) => underWay.has(key),
    join(key, start) {
      const ending = new AbortController();
      const flight = underWay.get(key) ?? { work: start(ending.signal), ending, seats: 0 };
      underWay.set(key, flight);
      flight.seats += 1;
      function close(): void {
        if (underWay.get(key) === flight) underWay.delete(key);
      }
      function leave(reason?: unknown): void {
        flight.seats -= 1;
        if (flight.seats > 0) return;
        close();
        flight.ending.abort(reason);
      }
      return { work: flight.work, close, leave };
    },
  };
}
