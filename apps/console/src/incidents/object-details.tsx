import { dump } from 'js-yaml';
import type { ReactNode } from 'react';
import type { Output } from '../api/client.ts';
import { Badge } from '../kit/badge.tsx';
import { Card } from '../kit/card.tsx';
import { CodeBlock } from '../kit/code.tsx';
import { Disclosure } from '../kit/facts.tsx';
import { formatNumber } from '../kit/format.ts';
import { nameOf } from '../kit/paths.ts';
import { Notice } from '../kit/states.tsx';
import { Moments } from './moments.tsx';

type Described = Output<'k8s_describe'>;

export function Events({ events = [], eventsUnknown }: Described): ReactNode {
  const moments = events
    .toSorted((first, second) => second.at.localeCompare(first.at))
    .map(({ at, type, reason, resource, message, count }) => ({
      at,
      what: (
        <>
          <p className="flex flex-wrap items-center gap-x-2 text-muted text-xs">
            <Badge tone={type === 'Warning' ? 'warn' : 'neutral'}>{reason}</Badge>
            {nameOf(resource)}
            {count > 1 && ` · ${formatNumber(count)} times`}
          </p>
          {message}
        </>
      ),
    }));
  return (
    <Card title="Events">
      {eventsUnknown && <Notice tone="warn">{eventsUnknown}</Notice>}
      {events.length > 0 && <Moments label="Events" moments={moments} />}
      {events.length === 0 && !eventsUnknown && <p className="text-muted">The cluster has no recent event of it.</p>}
    </Card>
  );
}

function Pairs({ title, pairs }: { title: string; pairs: unknown }): ReactNode {
  const entries = Object.entries(Object(pairs));
  if (entries.length === 0) return null;
  return (
    <div className="space-y-1">
      <h3 className="text-muted text-xs">{title}</h3>
      <ul aria-label={title} className="wrap-anywhere space-y-1 font-mono text-xs">
        {entries.map(([name, value]) => (
          <li key={name} className="whitespace-pre-wrap">
            <span className="text-muted">{name}:</span> {String(value)}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Manifest({ object }: Described): ReactNode {
  const { labels, annotations } = Object(object.metadata);
  return (
    <Card title="Manifest">
      <div className="space-y-3">
        <Pairs title="Labels" pairs={labels} />
        <Pairs title="Annotations" pairs={annotations} />
        <Disclosure summary={<span className="text-[0.8125rem]">YAML</span>}>
          <CodeBlock label="YAML" className="max-h-[32rem]">
            {dump(object, { lineWidth: -1 })}
          </CodeBlock>
        </Disclosure>
      </div>
    </Card>
  );
}
