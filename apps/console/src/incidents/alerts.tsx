import { BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Output } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import type { Finding } from '../api/types.ts';
import { SeverityBadge } from '../kit/badge.tsx';
import { Card } from '../kit/card.tsx';
import { formatDuration, formatNumber } from '../kit/format.ts';
import { paths } from '../kit/paths.ts';
import { useShown } from '../kit/show-more.tsx';
import { Empty, Loaded, Notice } from '../kit/states.tsx';
import { pathOf } from './problems.ts';

type Listing = Output<'metrics_alerts'>;
type Alert = Listing['alerts'][number];

interface Explanation {
  finding: Finding;
  href: string;
}

const MAX_ALERTS = 200;

/** The findings that name an alert. */
function useExplanations(): Explanation[] {
  const { hasMonitor } = useSession();
  const kept = useRead(
    'monitor_findings',
    { alerting: true, limit: MAX_ALERTS },
    { every: 15_000, enabled: hasMonitor },
  );
  const scan = useRead('scan', {}, { enabled: !hasMonitor });
  if (!hasMonitor)
    return (
      scan.data?.findings.filter(({ alerts }) => alerts).map((finding) => ({ finding, href: pathOf(finding) })) ?? []
    );
  return (
    kept.data?.tracked.flatMap(({ finding, incident }) =>
      incident ? { finding, href: paths.incident(incident) } : [],
    ) ?? []
  );
}

/** A finding has only the names of its alerts, so among those of one name the labels decide. */
function explanationOf(alert: Alert, firing: readonly Alert[], all: readonly Explanation[]): Explanation | undefined {
  const { name, labels } = alert;
  const named = all.filter(({ finding }) => finding.alerts?.includes(name));
  if (firing.every((other) => other === alert || other.name !== name)) return named[0];
  return named.find(({ finding: { resource, affects, evidence } }) =>
    [resource, ...affects, ...evidence.map((each) => each.resource)].some(
      (each) =>
        (!each.namespace || each.namespace === labels.namespace) &&
        Object.entries(labels).some(([label, value]) => label !== 'namespace' && value === each.name),
    ),
  );
}

function Row({ alert, explanation }: { alert: Alert; explanation: Explanation | undefined }): ReactNode {
  const { name, severity, summary, description, labels, runbook = '', ageSeconds } = alert;
  const pairs = Object.entries(labels).map(([label, value]) => `${label}=${value}`);
  const question = `Why is the alert ${name} firing${labels.namespace ? ` in ${labels.namespace}` : ''}?`;
  return (
    <li className="flex gap-x-3 gap-y-1 px-4 py-3 text-[0.8125rem] max-sm:flex-col">
      <div className="flex shrink-0 sm:w-16">
        <SeverityBadge severity={severity} />
      </div>
      <div className="wrap-anywhere min-w-0 flex-1 space-y-0.5">
        <p>
          <span className="mr-1 font-medium text-sm">{name}</span> {summary ?? description}
        </p>
        <p className="font-mono text-muted text-xs">{pairs.join(' ')}</p>
        <p className="flex flex-wrap gap-x-4 pt-1">
          <Link href={explanation?.href ?? paths.ask(question, labels.namespace)} className="link">
            {explanation ? `Explained by: ${explanation.finding.title}` : 'Ask why it fires'}
          </Link>
          {/^https?:\/\//i.test(runbook) && URL.canParse(runbook) && (
            <a href={runbook} target="_blank" rel="noreferrer" className="link">
              Runbook ({new URL(runbook).host})
            </a>
          )}
        </p>
      </div>
      {ageSeconds !== undefined && (
        <span className="shrink-0 text-muted text-xs">for {formatDuration(1000 * ageSeconds)}</span>
      )}
    </li>
  );
}

function Firing({ alerts, hasRules, warnings }: Listing): ReactNode {
  const explanations = useExplanations();
  const { shown, more } = useShown(alerts);
  return (
    <>
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn" className="m-3">
          {warning}
        </Notice>
      ))}
      {alerts.length === 0 && (
        <Empty
          icon={BellOff}
          tone={hasRules ? 'neutral' : 'warn'}
          title={hasRules ? 'No alert is firing.' : 'Prometheus has no alerting rules, so none can fire.'}
        />
      )}
      <ul aria-label="Alerts" className="divide-y empty:hidden">
        {shown.map((alert) => (
          <Row
            key={alert.name + JSON.stringify(alert.labels)}
            alert={alert}
            explanation={explanationOf(alert, alerts, explanations)}
          />
        ))}
      </ul>
      {more}
    </>
  );
}

export function Alerts(): ReactNode {
  const isSetUp = useSession().has('metrics_alerts');
  const read = useRead('metrics_alerts', { limit: MAX_ALERTS }, { every: isSetUp ? 15_000 : undefined });
  const { total = 0 } = read.data ?? {};
  return (
    <Card
      title="Firing in Prometheus"
      aside={total > MAX_ALERTS && `The first ${MAX_ALERTS} of ${formatNumber(total)}`}
      isFlush
    >
      <Loaded read={read}>{(alerts) => <Firing {...alerts} />}</Loaded>
    </Card>
  );
}
