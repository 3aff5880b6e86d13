import { useMutation } from '@tanstack/react-query';
import { ThumbsDown, ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { type ApiError, call } from '../api/client.ts';
import { Button } from '../kit/button.tsx';
import { CopyButton } from '../kit/code.tsx';
import { count, formatCompact, formatDollars } from '../kit/format.ts';
import { Problem } from '../kit/states.tsx';
import { Time } from '../kit/time.tsx';
import { refresh, type Turn } from './history.ts';

const THUMBS = [
  { verdict: 'good', icon: ThumbsUp, label: 'Good answer' },
  { verdict: 'bad', icon: ThumbsDown, label: 'Bad answer' },
] as const;

function factsOf({ model, skill, memory }: Turn): string[] {
  if (!model?.calls) return [];
  const { name, inputTokens, outputTokens, dollars, isPriceKnown } = model;
  const price = formatDollars(dollars);
  const estimate = price.startsWith('<') ? price : `${isPriceKnown ? 'about' : 'at most'} ${price}`;
  return [
    name,
    skill?.replaceAll('_', ' '),
    `${formatCompact(inputTokens + outputTokens)} tokens`,
    dollars > 0 && estimate,
    memory?.recalled.length && `${count(memory.recalled.length, 'record')} from memory`,
    memory?.omitted && `no room for ${count(memory.omitted, 'preference')}`,
  ].filter((fact) => typeof fact === 'string');
}

export function SmallPrint({ session, turn }: { session: string; turn: Turn }): ReactNode {
  const id = turn.memory?.turn;
  const rate = useMutation<unknown, ApiError, 'good' | 'bad'>({
    mutationFn: (verdict) => call('agent_feedback', { verdict, turn: id }),
    onSuccess: () => refresh(session),
  });
  const given = rate.isPending ? rate.variables : turn.feedback;
  return (
    <>
      <footer className="flex flex-wrap items-center gap-x-2 text-muted text-xs">
        <div className="-ml-1.5 flex empty:hidden">
          {turn.answer && <CopyButton text={turn.answer} label="Copy the answer" />}
          {id &&
            THUMBS.map(({ verdict, ...look }) => (
              <Button
                key={verdict}
                isSmall
                variant="quiet"
                aria-pressed={given === verdict}
                className="aria-pressed:bg-accent-soft aria-pressed:text-accent"
                onClick={() => rate.mutate(verdict)}
                {...look}
              />
            ))}
        </div>
        <p className="min-w-0">
          <Time at={turn.at} />
          {factsOf(turn).map((fact) => ` · ${fact}`)}
        </p>
      </footer>
      <Problem error={rate.error} />
    </>
  );
}
