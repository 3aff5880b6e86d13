import { durationOf, ExaError, groupBy } from '@exaops/core';
import { type Labels, selector } from '@exaops/tools-metrics';
import { sum } from 'simple-statistics';
import type { Mlops } from '../../mlops.ts';
import type { Gaps } from '../../partial.ts';
import { wholeQuery } from '../../whole-query.ts';
import { GPU_RESOURCES, gpusIn, ownersOf, POD_LABELS, type PodUsage, sanitised } from './pods.ts';

const POD = 'namespace, pod, uid';
/** A month is looked at every five minutes, and a day every minute. */
const MAX_STEPS = 8640;
/** Restarts of Prometheus leave small holes in any history. */
const ENOUGH = 0.98;
const KEEP_SECONDS = 300;

const labelOf = (key: string): string => `label_${sanitised(key)}`;
const keyOf = ({ namespace, pod, uid }: Labels): string => `${namespace}/${pod}/${uid}`;

/** Every pod that kube-state-metrics saw running in the last `span` seconds. A short history goes in `gaps`. */
export async function historyUsage(mlops: Mlops, span: number, signal: AbortSignal, gaps: Gaps): Promise<PodUsage[]> {
  const step = 60 * Math.max(1, Math.ceil(span / 60 / MAX_STEPS));
  const seconds = step * Math.max(1, Math.ceil(span / step));
  const query = (promql: string): ReturnType<ReturnType<typeof wholeQuery>> =>
    wholeQuery(mlops, signal)(promql, { keep: KEEP_SECONDS });
  const running = selector('kube_pod_status_phase', { phase: 'Running' });
  const requested = selector('kube_pod_container_resource_requests', { resource: { matches: `cpu|${GPU_RESOURCES}` } });
  const labels = Object.values(POD_LABELS).flat().map(labelOf).join(', ');
  // `max` keeps two replicas of the exporter from counting a pod twice.
  const [[seen], steps, requests, labelled] = await Promise.all([
    query(`count_over_time(group(${running})[${seconds}s:${step}s])`),
    query(`count_over_time((max by (${POD}) (${running}) == 1)[${seconds}s:${step}s])`),
    query(
      `sum by (${POD}, resource) (max by (${POD}, container, resource) (max_over_time(${requested}[${seconds}s])))`,
    ),
    query(`max by (${POD}, ${labels}) (max_over_time(kube_pod_labels[${seconds}s]))`),
  ]);
  if (!seen || requests.length === 0)
    throw new ExaError({
      code: 'not_configured',
      message: `Prometheus has no ${seen ? 'kube_pod_container_resource_requests' : 'kube_pod_status_phase'}.`,
      remedy: 'Have it scrape kube-state-metrics 2 or later.',
    });
  if ((seen.value + 1) * step < ENOUGH * seconds)
    gaps.push({
      reason: `Prometheus has ${durationOf(1000 * seen.value * step)} of pod history for these ${durationOf(1000 * seconds)}, so pods that are gone are counted only in part.`,
      remedy: 'Give it a longer retention, or ask about a shorter time.',
    });

  const requestsOf = groupBy(requests, ({ labels }) => keyOf(labels));
  const labelsOf = groupBy(labelled, ({ labels }) => keyOf(labels));
  return steps.map(({ labels, value }) => {
    const { namespace, pod = '', uid = '' } = labels;
    const own: Labels = Object.assign({}, ...(labelsOf.get(keyOf(labels)) ?? []).map((each) => each.labels));
    const hoursOf = (weight: (resource: string) => number): number =>
      (sum((requestsOf.get(keyOf(labels)) ?? []).map((each) => each.value * weight(each.labels.resource ?? ''))) *
        Math.min(span, value * step)) /
      3600;
    return {
      ...ownersOf({ namespace, pod, uid }, (key) => own[labelOf(key)]),
      source: 'prometheus',
      gpuHours: hoursOf(gpusIn),
      cpuHours: hoursOf((resource) => Number(resource === 'cpu')),
    };
  });
}
