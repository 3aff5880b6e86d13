import { clip, type Finding, type Invocation } from '@exaops/core';
import type { Action } from '@exaops/safety';

/** These are verified only once their subject is healthy, so they answer any fault of it. */
const MENDING = [
  'k8s_restart',
  'k8s_rollback',
  'k8s_set_image',
  'k8s_set_resources',
  'k8s_raise_memory',
  'k8s_scale',
  'k8s_uncordon',
  'k8s_apply',
];
/** These are verified once they are made, or may only remove the subject. So they answer only the finding whose fix they are. */
const PRESCRIBED = [
  'k8s_delete_pod',
  'retrain',
  'drift_trigger',
  'serve_reload',
  'serve_deploy',
  'serve_traffic',
  'serve_raise_memory',
];

const lastPart = (text: unknown): string | undefined => String(text).split('/').at(-1);
const inputOf = ({ input }: Action): Record<string, unknown> => Object(input);

/** Fewer pods, or a suspension, hide a fault and mend none. */
const hides = ({ path, before, after }: Action['preview']['diff'][number]): boolean =>
  path.endsWith('replicas') ? Number(after) < Number(before) : /(suspend|paused)$/.test(path) && after === true;
const isMending = ({ name, preview }: Action): boolean => MENDING.includes(name) && !preview.diff.some(hides);

/** The objects that a preview names, as `deployment/shop in demo`. */
function objectsIn({
  preview: { summary, diff },
}: Action): Array<{ kind: string; name: string; namespace?: string | undefined }> {
  // A diff names no namespace, so all are taken to be in that of the first.
  const namespace = /\/\S+ in (\S+)/.exec(summary)?.[1];
  return [summary, ...diff.map(({ path }) => path)].flatMap((text) => {
    const [, kind, name] = /(?:^| )([a-z]+)\/([\w.-]+)/.exec(text) ?? [];
    return kind && name ? { kind, name, namespace } : [];
  });
}

/** The read that shows the faults which a write could answer. Nothing if it can answer none. */
export function lookFor(action: Action): Invocation | undefined {
  if (!isMending(action) && !PRESCRIBED.includes(action.name)) return undefined;
  const { resource, model, namespace = objectsIn(action)[0]?.namespace } = inputOf(action);
  if (model) return { operation: 'diagnose', input: { model } };
  return resource && action.name !== 'k8s_uncordon'
    ? { operation: 'why', input: { resource, namespace } }
    : { operation: 'scan', input: { namespace } };
}

function isOwnFix(action: Action, { fix, resource }: Finding): boolean {
  if (fix?.operation !== action.name) return false;
  const input = inputOf(action);
  const words = new Set(`${action.preview.summary} ${JSON.stringify(input)}`.match(/[\w.-]+/g));
  const asked = fix.input;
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
  const { resource: _resource, namespace: _namespace, manifest, ...rest } = inputOf(action);
  // An action shows a manifest only as its size.
  const how = manifest ? preview.diff.map(({ path, after }) => [path, JSON.stringify(after)]) : Object.entries(rest);
  const method = clip([name, ...how.map((field) => field.join('=')).sort()].join(' '), 2000);
  const objects = objectsIn(action);
  // What a manifest brings may be what a fault's cause says is missing.
  const isAnswered = ({ resource, cause }: Finding): boolean =>
    objects.some(
      ({ kind, name, namespace }) =>
        namespace === resource.namespace &&
        ((kind === resource.kind.toLowerCase() && name === resource.name) ||
          (manifest &&
            ` ${cause
              .toLowerCase()
              .match(/[\w-]+(\.[\w-]+)*/g)
              ?.join(' ')} `.includes(` ${kind} ${name} `))),
    );
  return faults.filter(isAnswered).map((fault) => ({ fault, method }));
}

/** Whether a write is a remedy for a finding. */
export const answers = (action: Action, finding: Finding): boolean => answeredBy(action, [finding]).length > 0;
