import type { ReactNode } from 'react';
import type { Output } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { Card } from '../kit/card.tsx';
import { Select } from '../kit/fields.tsx';
import { Empty, Loaded } from '../kit/states.tsx';
import { useParam } from '../kit/use-param.ts';
import { TimeChart } from '../widgets/time-chart.tsx';
import { REFRESH } from './model-data.ts';

type Rates = Output<'serve_requests'>;
type Points = Rates['variants'][number]['succeeded'];

const SPANS = { '1h': 'Last hour', '6h': 'Last 6 hours', '24h': 'Last day', '7d': 'Last week' };

/** Prometheus leaves out the steps that have no sample, and a line must not bridge them. */
function lineOf(points: Points, step: number): Array<[number, number | null]> {
  return points.flatMap(([at, rate], index): Array<[number, number | null]> => {
    const isLast = (points[index + 1]?.[0] ?? at) - at > 1.5 * step;
    return isLast
      ? [
          [at * 1000, rate],
          [(at + step) * 1000, null],
        ]
      : [[at * 1000, rate]];
  });
}

function RateChart({ variants, range: { start, end, step } }: Rates): ReactNode {
  if (variants.length === 0) return <Empty title="No request was counted in this time." />;
  const series = variants.flatMap(({ name, succeeded, failed }) => [
    { name: `${name} answered`, points: lineOf(succeeded, step) },
    ...(failed.some(([, rate]) => rate > 0) ? [{ name: `${name} failed`, points: lineOf(failed, step) }] : []),
  ]);
  return (
    <div className="p-4">
      <TimeChart label="Requests a second" series={series} unit="per second" from={start * 1000} to={end * 1000} />
    </div>
  );
}

export function RequestsCard({ model }: { model: string }): ReactNode {
  const [since, setSince] = useParam('since', '6h');
  const rates = useRead(
    'serve_requests',
    { model, since },
    { every: (data) => Boolean(data) && REFRESH.every, keepsLast: true },
  );
  const span = rates.error?.code !== 'not_configured' && (
    <Select
      className="text-ink"
      aria-label="Time range"
      value={since}
      onChange={({ target }) => setSince(target.value)}
    >
      {Object.entries(SPANS).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </Select>
  );
  return (
    <Card title="Requests" aside={span} isFlush>
      <Loaded read={rates} rows={6}>
        {(data) => <RateChart {...data} />}
      </Loaded>
    </Card>
  );
}
