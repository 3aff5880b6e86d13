import pLimit from 'p-limit';
import { emptyRecord, type Turn } from './turn.ts';

/** Enough to hide the round trips, and few enough that one reply cannot flood a service. */
export const READS_AT_ONCE = 4;

/** Runs reads together. The results, and what the reads add to the turn's record, are in the order of `reads`. */
export async function sideBySide<Read, Result>(
  turn: Turn,
  reads: readonly Read[],
  run: (turn: Turn, read: Read) => Promise<Result>,
): Promise<Result[]> {
  const { record } = turn;
  const parts = reads.map((read) => ({ read, own: emptyRecord() }));
  try {
    return await pLimit(READS_AT_ONCE).map(parts, ({ read, own }) => run({ ...turn, record: own }, read));
  } finally {
    for (const { own } of parts) {
      for (const list of ['calls', 'faults', 'seen', 'ran', 'fixes'] as const)
        record[list].push(...(own[list] as never[]));
      for (const tool of own.tools) record.tools.add(tool);
    }
  }
}
