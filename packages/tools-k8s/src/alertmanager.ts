import {
  type Call,
  clip,
  confidenceOf,
  count,
  defineControl,
  ExaError,
  type Finding,
  findingId,
  type Operation,
  parseJson,
} from '@exaops/core';
import { alertSignal } from '@exaops/tools-metrics';
import { z } from 'zod';
import type { Kubernetes } from './kubernetes.ts';
import { ownerOf } from './watch/owner-of.ts';

/** What one notification of Alertmanager says. */
export interface Delivery {
  firing: Finding[];
  /** The ids of the findings whose alerts are resolved. */
  cleared: string[];
}

/** That of the longest name of an object. */
const MAX_NAME = 253;

const labelsSchema = z.record(z.string(), z.string());

const alertSchema = z.object({
  status: z.enum(['firing', 'resolved']),
  labels: labelsSchema,
  annotations: labelsSchema.nullish(),
  startsAt: z.iso.datetime({ offset: true }),
});

/** Alertmanager adds fields without a new version, so unknown ones are passed over. */
const payloadSchema = z.object({
  version: z.literal('4'),
  alerts: z.array(alertSchema),
  truncatedAlerts: z.int().min(0).default(0),
});

function payloadOf({ payload, ...body }: { payload?: string | undefined }): z.output<typeof payloadSchema> {
  const remedy = "Send what Alertmanager's webhook_configs sends, in version 4, or give it in a file with -f.";
  const given = payload === undefined ? body : parseJson(payload, { path: 'The payload', remedy });
  const { data, error } = payloadSchema.safeParse(given);
  if (data) return data;
  const [{ path, message }] = error.issues as [z.core.$ZodIssue];
  const problem = `${clip(path.join('.') || 'the body', 80)}: ${message}`;
  throw new ExaError({
    code: 'invalid_input',
    message: `This is no notification of Alertmanager (${problem}).`,
    remedy,
  });
}

/** An alert is its labels, in whichever order. Nothing that is looked up may count, or it could never be cleared. */
function idOf({ labels }: z.output<typeof alertSchema>, { target }: Call): string {
  const pairs = Object.entries(labels).sort(([a], [b]) => (a < b ? -1 : 1));
  return findingId(JSON.stringify(['alertmanager', target.id, pairs]));
}

function findingOf(alert: z.output<typeof alertSchema>, kubernetes: Kubernetes, call: Call): Finding | undefined {
  // Before anything is clipped, which could leave a part of a credential that is no longer known for one.
  const masked = (texts: Record<string, string>, most: number): Record<string, string> =>
    Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, clip(call.redact(text), most)]));
  const labels = masked(alert.labels, MAX_NAME);
  const signal = alertSignal({ labels, annotations: masked(alert.annotations ?? {}, 600) });
  if (!signal) return undefined;
  const { category, severity, resource, title, cause, evidence, advice } = signal;
  return {
    id: idOf(alert, call),
    scanner: 'alertmanager',
    target: call.target.id,
    resource: ownerOf(kubernetes, resource),
    ...{ category, severity, title, cause, evidence, advice },
    since: new Date(alert.startsAt).toISOString(),
    affects: [],
    alerts: [labels.alertname ?? ''],
    confidence: confidenceOf(evidence),
  };
}

/** Alertmanager's webhook. If `receive` rejects, so does the call, and Alertmanager sends it again. */
export function alertmanagerOperation(
  kubernetes: Kubernetes,
  receive: (delivery: Delivery, call: Call) => Promise<void>,
): Operation {
  return defineControl({
    name: 'monitor_alertmanager',
    description: "Take a notification from Alertmanager's webhook.",
    input: z.looseObject({
      payload: z
        .string()
        .optional()
        .describe('The notification as JSON text. Over HTTP, the body itself may be the notification.'),
    }),
    output: z.object({ firing: z.int(), cleared: z.int(), ignored: z.int(), truncatedAlerts: z.int() }),
    access: { standing: 'root-tenant' },
    cli: { words: ['monitor', 'receive'], file: 'payload' },
    http: { method: 'POST', path: '/monitor/alertmanager' },
    async run(input, call) {
      const { alerts, truncatedAlerts } = payloadOf(input);
      const firing: Finding[] = [];
      const cleared: string[] = [];
      for (const alert of alerts) {
        const finding = findingOf(alert, kubernetes, call);
        if (finding && alert.status === 'firing') firing.push(finding);
        else if (finding) cleared.push(finding.id);
      }
      await receive({ firing, cleared }, call);
      const ignored = alerts.length - firing.length - cleared.length;
      return { firing: firing.length, cleared: cleared.length, ignored, truncatedAlerts };
    },
    present: ({ firing, cleared, truncatedAlerts }) =>
      `Took ${count(firing, 'firing alert')} and ${cleared} resolved.${truncatedAlerts > 0 ? ` Alertmanager left out ${truncatedAlerts}: set its max_alerts to 0.` : ''}`,
  });
}
