import type { Finding, Invocation } from '@exaops/core';
import type { Action } from '@exaops/safety';

/** These are verified only once their subject has no fault left, and leave it running. So they answer any fault of it. */
const MENDING = [
  'k8s_restart',
  'k8s_rollback',
  'k8s_set_image',
  'k8s_set_resources',
  'k8s_raise_memory',
  'k8s_scale',
  'k8s_uncordon',
];
/** These are verified once they are made, or may only remove the subject. So they answer only the finding whose fix they are. */
const PRESCRIBED = [
  'k8s_apply',
  'k8s_delete_pod',
  'retrain',
  'serve_reload',
  'serve_deploy',
  'serve_traffic',
  'serve_raise_memory',
];

const lastPart = (text: unknown): string | undefined => String(text).split('/').at(-1);
const inputOf = ({ input }: Action): Record<string, unknown> => Object(input);

/** Fewer pods hide a fault, and mend none. */
const isMending = ({ name, preview }: Action): boolean =>
  MENDING.includes(name) &&
  (name !== 'k8s_scale' || preview.diff.every(({ before, after }) => Number(after) > Number(before)));

/** The read that shows the faults which a write could answer. Nothing if it can answer none. */
export function lookFor(action: Action): Invocation | undefined {
  if (!isMending(action) && !PRESCRIBED.includes(action.name)) return undefined;
  const { resource, namespace, model } = inputOf(action);
  if (model) return { operation: 'diagnose', input: { model } };
  return resource && action.name !== 'k8s_uncordon'
    ? { operation: 'why', input: { resource, namespace } }
    : { operation: 'scan', input: { namespace } };
}

function isOwnFix(action: Action, { fix, resource }: Finding): boolean {
  if (fix?.operation !== action.name) return false;
  const input = inputOf(action);
  const words = new Set(`${action.preview.summary} ${JSON.stringify(input)}`.match(/[\w.-]+/g));
  // An action shows a manifest only as its size.
  const { manifest: _manifest, ...asked } = fix.input;
  const subject = [asked.resource ?? asked.model ?? asked.server ?? resource.name, resource.namespace];
  return (
    subject.every((name) => name === undefined || words.has(lastPart(name) ?? '')) &&
    Object.entries(asked).every(
      ([field, value]) => input[field] === undefined || lastPart(input[field]) === lastPart(value),
    )
  );
}

/** The faults that a write answers, each with what makes it the same fix as another attempt. */
export function answeredBy(action: Action, faults: readonly Finding[]): Array<{ fault: Finding; method: string }> {
  const { name, preview } = action;
  const own = faults.filter((fault) => isOwnFix(action, fault));
  if (own.length > 0) return own.map((fault) => ({ fault, method: name }));
  if (!isMending(action)) return [];
  const { resource: _resource, namespace: _namespace, ...how } = inputOf(action);
  const method = [
    name,
    ...Object.entries(how)
      .sort()
      .map((field) => field.join('=')),
  ].join(' ');
  const isSubject = ({ resource: { kind, name, namespace } }: Finding): boolean =>
    `${preview.summary} `.includes(` ${kind.toLowerCase()}/${name} ${namespace ? `in ${namespace} ` : ''}`);
  return faults.filter(isSubject).map((fault) => ({ fault, method }));
}
