import { count } from '@exaops/core';
import { CHARACTERS_PER_TOKEN, withinBudget } from './budget.ts';
import type { Turn } from './turn.ts';

const TROUBLE = /error|exception|fatal|panic|fail|warn|denied|refused|timed? ?out|killed|traceback/i;
const ADVICE = 'The user must send less';
/** What the note of a gap takes. */
const GAP_CHARACTERS = 30;

/** The lines that fit `room`: the start, the end, and of the rest each kind of line that looks like an error. */
function chooseLines(lines: readonly string[], room: number): number[] {
  const kept = new Set<number>();
  let used = 0;
  function take(candidates: readonly number[], share: number, overhead = 1): void {
    for (const at of candidates.filter((each) => !kept.has(each))) {
      const size = (lines[at] as string).length + overhead;
      if (used + size > room * share) return;
      used += size;
      kept.add(at);
    }
  }
  const all = [...lines.keys()];
  // One error that repeats with other times and ids must not crowd out the rest.
  const kinds = new Map(lines.flatMap((line, at) => (TROUBLE.test(line) ? [[line.replace(/\d+/g, ''), at]] : [])));
  take(all, 0.1);
  take(all.toReversed(), 0.5);
  take([...kinds.values()], 0.9, GAP_CHARACTERS);
  take(all.toReversed(), 1);
  return [...kept].sort((a, b) => a - b);
}

/** What was sent with the question, as far as the model has room for it. The user hears of any cut. */
export function attachmentOf({ attachment, model, call }: Turn): string[] {
  if (!attachment) return [];
  const tokens = model.backend === 'ollama' ? 4000 : 12_000;
  const room = tokens * CHARACTERS_PER_TOKEN;
  if (attachment.length <= room) return [`Sent with the question:\n${attachment}`];

  const whole = attachment.trimEnd().split('\n');
  const lines = whole.map((line) => withinBudget(line, tokens / Math.min(whole.length * 2, 20), ADVICE));
  const kept = chooseLines(lines, room);
  const part =
    kept.length < lines.length
      ? `${kept.length.toLocaleString('en')} of the attachment's ${count(lines.length, 'line')}: its start, its end and those that look like errors`
      : "only the start and the end of the attachment's long lines";
  call.report({ type: 'notice', message: `The model sees ${part}. Filter it first to choose.` });
  const shown = kept.flatMap((at, index) => {
    const gap = at - (kept[index - 1] ?? -1) - 1;
    return gap > 0 ? [`[${count(gap, 'line')} left out]`, lines[at]] : lines[at];
  });
  return [`Sent with the question:\n${shown.join('\n')}`];
}
