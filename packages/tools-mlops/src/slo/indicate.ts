import { ExaError } from '@exaops/core';
import { checkedIndicator, type Indicate, type Indicator, selector } from '@exaops/tools-metrics';
import { type Counted, countedAs } from '../serving/counted-as.ts';
import type { Counter } from '../serving/metric-families.ts';

const noData = (message: string, remedy: string): ExaError => new ExaError({ code: 'not_found', message, remedy });

function availabilityOf({ family: { succeeded, failed }, labels }: Counted): Indicator {
  const series = (counter: Counter): string => selector(counter.metric, labels, counter.labels ?? {});
  // Each counter appears with its first request.
  const events = (counter: Counter, window: string): string =>
    `(sum(increase(${series(counter)}[${window}])) or vector(0))`;
  return {
    witness: `${series(succeeded)} or ${series(failed)}`,
    bad: (window) => events(failed, window),
    all: (window) => `(${events(succeeded, window)} + ${events(failed, window)})`,
  };
}

/** A model's series are looked for each time, since it may not be served yet, or may move to another server. */
export const indicate: Indicate = async (query, { model = '', servedAs = model }, { target, thresholdSeconds }) => {
  const serving = await countedAs(query, servedAs);
  if (!serving)
    throw noData(
      `Prometheus has no current request metrics of ${servedAs}.`,
      'Have it scrape the model server. If that knows the model by another name, set it with --served-as.',
    );
  if (thresholdSeconds === undefined) return availabilityOf(serving);
  const { family, labels } = serving;
  const { histogram: metric, server } = family;
  if (!metric)
    throw noData(`Prometheus has no histogram of request times from ${server}.`, 'Set only its availability.');
  return checkedIndicator(query, { type: 'latency', name: model, target, metric, labels, thresholdSeconds });
};
