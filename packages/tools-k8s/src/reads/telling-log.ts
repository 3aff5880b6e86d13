import { ExaError, groupBy } from '@exaops/core';
import type { Pod } from '../objects.ts';
import type { Source } from '../source.ts';
import { troubledInstance } from '../state/pods.ts';
import { patternOf } from './logs/search-logs.ts';
import { type Log, readLog } from './read-log.ts';

const SEARCHED = 300;
const SHOWN = 15;
const LAST = 5;

const GRAVE = /\b(panic|fatal|critical|traceback|segfault|caused by)\b|\w(Exception|Error)\b|^F\d{4} /i;
const BAD = /\b(err(or)?|fail(ed|ure)?|refused|denied|cannot|unable|invalid|missing|not found|timed? ?out)\b|^E\d{4} /i;
const STACK_FRAME = /^\s+(at |File "|\/|\.\.\.)/;

/** Three or more lines that differ only in numbers and ids become the last of them, with a count. */
function collapsed(lines: readonly string[]): string[] {
  const numbered = lines.map((line, index) => ({ line, index }));
  const groups = groupBy(numbered, ({ line, index }) => (STACK_FRAME.test(line) ? `${index}` : ` ${patternOf(line)}`));
  return [...groups.values()]
    .flatMap((alike) =>
      alike.length < 3
        ? alike
        : alike.slice(-1).map(({ line, index }) => ({ line: `${line} (${alike.length} like this)`, index })),
    )
    .sort((a, b) => a.index - b.index)
    .map(({ line }) => line);
}

/** The last lines, and before them those that name an error, which a stack trace or a shutdown pushes out of a tail. */
export function tellingLines(all: readonly string[]): string[] {
  const lines = collapsed(all);
  if (lines.length <= SHOWN) return lines;
  const weightOf = (line: string, index: number): number =>
    index >= lines.length - LAST ? 3 : STACK_FRAME.test(line) ? -1 : GRAVE.test(line) ? 2 : BAD.test(line) ? 1 : 0;
  const chosen = lines
    .map((line, index) => ({ line, index, weight: weightOf(line, index) }))
    .sort((a, b) => b.weight - a.weight || b.index - a.index)
    .slice(0, SHOWN)
    .sort((a, b) => a.index - b.index);
  return chosen.flatMap(({ line, index }, at) => (at > 0 && chosen[at - 1]?.index !== index - 1 ? ['…', line] : line));
}

/** The log of the run that went wrong. A container that never started has none. */
export async function tellingLog(source: Source, pod: Pod | undefined, signal: AbortSignal): Promise<Log | undefined> {
  const status = pod && troubledInstance(pod)?.status;
  if (!pod || !status || (status.state?.waiting && status.restartCount === 0)) return undefined;
  const read = async (previous: boolean): Promise<Log> => {
    const log = await readLog(source, pod, { container: status.name, previous, tailLines: SEARCHED, signal });
    return { ...log, lines: tellingLines(log.lines) };
  };
  if (status.state?.terminated || status.restartCount === 0) return read(false);
  // The kubelet may have collected the previous container, and says so in the log's place. A dump may lack it.
  const previous = await read(true).catch((error) => (ExaError.isInstance(error) ? undefined : Promise.reject(error)));
  return previous?.lines.length && !previous.lines[0]?.startsWith('unable to retrieve container logs')
    ? previous
    : read(false);
}
