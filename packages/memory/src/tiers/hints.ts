import { isPlainName, type MemoryRecord } from '../record.ts';
import { groupBy } from '../storage/select.ts';

type ToolCall = MemoryRecord<'turn'>['data']['calls'][number];

/** Fewer calls or turns than this are an anecdote. */
export const ENOUGH = 3;
const MOST_TOOLS = 2;
const MOST_NAMES = 4;

const gaveData = ({ isError, isEmpty }: ToolCall): boolean => !isError && !isEmpty;

/** For the tools that were called most, the names that enough of their calls were about and that pass `test`. */
function namesByTool(calls: readonly ToolCall[], test: (own: ToolCall[]) => boolean): Array<[string, string]> {
  const mostFirst = <Key>(groups: Map<Key, ToolCall[]>): Array<[Key, ToolCall[]]> =>
    [...groups].filter(([, own]) => own.length >= ENOUGH).sort(([, a], [, b]) => b.length - a.length);
  return mostFirst(groupBy(calls, ({ tool }) => tool))
    .flatMap(([tool, own]): Array<[string, string]> => {
      const each = own.flatMap((call) => (call.about ?? []).map((name) => ({ ...call, name })));
      const names = mostFirst(groupBy(each, ({ name }) => name)).flatMap(([name, same]) => (test(same) ? name : []));
      return names.length > 0 ? [[tool, names.slice(0, MOST_NAMES).join(', ')]] : [];
    })
    .slice(0, MOST_TOOLS);
}

/** Which queries are in vain, which ones and which widgets serve, and which results waste tokens. */
export function hintsOfCalls(turns: ReadonlyArray<MemoryRecord<'turn'>>): string[] {
  const callsIn = (some: typeof turns): ToolCall[] =>
    some.flatMap(({ data }) => data.calls.filter(({ tool }) => isPlainName(tool)));
  const [all, unblamed] = [callsIn(turns), callsIn(turns.filter(({ data }) => data.feedback !== 'bad'))];
  const wordy = [...groupBy(all, ({ tool }) => tool)].flatMap(([tool, own]) => {
    const cut = own.filter(({ isCut }) => isCut).length;
    return cut >= ENOUGH && cut * 2 > own.length
      ? `${tool} gave more than fits in ${cut} of its last ${own.length} calls: ask it for less.`
      : [];
  });
  return [
    ...namesByTool(all, (own) => own.every(({ isEmpty }) => isEmpty)).map(
      ([tool, names]) => `${tool} has found nothing for ${names} in recent turns.`,
    ),
    ...wordy.slice(0, MOST_TOOLS),
    ...namesByTool(unblamed, (own) => own.filter(gaveData).length >= Math.max(ENOUGH, own.length * 0.8)).map(
      ([tool, names]) => `${tool} has worked most often with ${names}.`,
    ),
  ];
}
