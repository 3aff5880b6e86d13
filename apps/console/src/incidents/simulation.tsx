import { FlaskConical } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { RiskScore } from '../actions/risk-score.tsx';
import type { Output } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import type { Finding } from '../api/types.ts';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { Facts } from '../kit/facts.tsx';
import { formatDuration } from '../kit/format.ts';
import { Loading, Problem } from '../kit/states.tsx';

const OUTCOMES = {
  unattended: 'It would run unasked.',
  asked: 'It would wait for a yes.',
  refused: 'It would be refused.',
};
const UNKNOWN = 'Not known.';

const lines = (texts: readonly string[]): ReactNode =>
  texts.length > 0 && (
    <ul className="wrap-anywhere space-y-1">
      {[...new Set(texts)].map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );

function Forecast({ preview, risk, duration, outcome, reason = '' }: Output<'monitor_simulate'>): ReactNode {
  const facts = {
    Impact: lines(preview.impact),
    Warnings: lines(preview.warnings),
    Risk: risk ? <RiskScore {...risk} /> : UNKNOWN,
    Takes: duration ? `About ${formatDuration(duration.seconds * 1000)}. ${duration.basis}` : UNKNOWN,
    Monitor: `${OUTCOMES[outcome]} ${reason}`,
  };
  return <Facts facts={facts} />;
}

/** It takes a scan and a dry run, so it is made only when asked for. */
export function Simulation({ finding: { id, resource } }: { finding: Finding }): ReactNode {
  const [isAsked, setIsAsked] = useState(false);
  const read = useRead('monitor_simulate', { id, namespace: resource.namespace }, { enabled: false });
  function simulate(): void {
    setIsAsked(true);
    read.refetch();
  }
  const button = (
    <Button icon={FlaskConical} isBusy={read.isFetching} onClick={simulate}>
      {isAsked ? 'Simulate again' : 'Simulate'}
    </Button>
  );
  return (
    <Card title="Simulation" aside={button}>
      <div aria-live="polite">
        {!isAsked && <p className="text-muted text-xs">The fix's impact, risk and duration. It changes nothing.</p>}
        {isAsked && <Problem error={read.error} />}
        {isAsked && !read.error && (read.data ? <Forecast {...read.data} /> : <Loading />)}
      </div>
    </Card>
  );
}
