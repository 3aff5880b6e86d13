import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRun } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Badge } from '../kit/badge.tsx';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { Facts } from '../kit/facts.tsx';
import { count, formatDollars, formatPercent } from '../kit/format.ts';
import { Notice, Problem } from '../kit/states.tsx';
import type { Incident } from './types.ts';

type Inquiry = Extract<Incident['investigation'], object>;

function Report({ report, dollars }: { report: NonNullable<Inquiry['report']>; dollars: number }): ReactNode {
  const { summary, cause, recommendation, alternatives, evidence, uncited, confidence } = report;
  return (
    <>
      <p>{summary}</p>
      <Facts facts={{ Cause: cause, Or: alternatives.join(' '), Try: recommendation }} />
      {evidence.length === 0 && <Notice tone="warn">It gave no evidence that could be checked.</Notice>}
      {evidence.map(({ stance, observation, quote, command }) => (
        <div key={observation + quote} className="space-y-1 border-l-2 pl-3 text-[0.8125rem]">
          <p>
            <Badge tone={stance === 'supports' ? 'neutral' : 'warn'}>{stance === 'supports' ? 'For' : 'Against'}</Badge>{' '}
            {observation}
          </p>
          <blockquote className="whitespace-pre-wrap font-mono text-xs">{quote}</blockquote>
          <p className="font-mono text-muted text-xs">{command}</p>
        </div>
      ))}
      <p className="text-muted text-xs">
        By a model · confidence {formatPercent(confidence)} · about {formatDollars(dollars)}
        {uncited ? ` · ${count(uncited, 'claim')} dropped for quoting nothing that it had read` : ''}
      </p>
    </>
  );
}

export function Investigation({ incident }: { incident: Incident }): ReactNode {
  const { has } = useSession();
  const investigate = useRun('incidents_investigate');
  const { id, status, investigation: stored } = incident;
  const asked = investigate.data?.investigation;
  // One that was skipped or failed does not replace a report on record.
  const known = typeof stored === 'object' ? stored : undefined;
  const problem = asked ? asked.problem : known?.problem;
  const isRunning = investigate.isPending || stored === 'wanted' || known?.status === 'running';
  const mayAsk = status === 'open' && has('incidents_investigate');
  if (!stored && !mayAsk) return null;
  const button = mayAsk && (
    <Button isSmall icon={Sparkles} isBusy={investigate.isPending} onClick={() => investigate.mutate({ id })}>
      {known ? 'Investigate again' : 'Investigate'}
    </Button>
  );
  return (
    <Card title="Investigation" aside={button}>
      <div aria-live="polite" className="wrap-anywhere space-y-3">
        <Problem error={investigate.error} />
        {isRunning && <p className="text-muted">The model is looking into it.</p>}
        {!isRunning && problem && <Notice tone="warn">{problem}</Notice>}
        {known?.report && <Report report={known.report} dollars={known.dollars} />}
        {!isRunning && !known && !problem && (
          <p className="text-muted">
            A model can read the logs, events and metrics for a second opinion. It changes nothing.
          </p>
        )}
      </div>
    </Card>
  );
}
