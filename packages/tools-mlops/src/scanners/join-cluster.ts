import { type Finding, isFault } from '@exaops/core';
import { KINDS, placeOf, raisedMemory, refOf } from '@exaops/tools-k8s/internal';
import { ANNOTATIONS } from '../kserve/identify.ts';
import { storageOf } from '../kserve/inference-service.ts';
import type { KServeModel } from '../kserve/read-kserve.ts';
import { noting } from '../partial.ts';
import type { Survey } from '../scan/scanner.ts';
import { versionText } from '../serving/served.ts';
import { servingOf } from './serving-survey.ts';

type Command = (finding: Finding) => string;

function servingModel(finding: Finding, model: string, version: string | undefined): Finding {
  return {
    ...finding,
    title: finding.scanner === 'oom' ? 'Model server is out of memory' : finding.title,
    cause: `${finding.cause} It serves the model ${model}${version ? ` ${versionText(version)}` : ''}.`,
    affects: [...finding.affects, { kind: 'Model', name: model }],
  };
}

/** KServe would put back a change to its Deployment, so the only fix is one to the InferenceService. */
function underKServe(finding: Finding, { object, revisions }: KServeModel, command: Command): Finding {
  const { namespace, name } = object.metadata;
  const revision = revisions.find(({ deployment }) => deployment === finding.resource.name);
  const raised = finding.scanner === 'oom' && raisedMemory(storageOf(object)?.runtime.resources?.limits?.memory);
  const joined = servingModel(finding, revision?.model ?? name, revision?.version);
  const input = { server: name, namespace };
  return {
    ...joined,
    affects: [...joined.affects, refOf(object)],
    fix: raised
      ? { summary: `Raise the limit to ${raised}.`, operation: 'serve_raise_memory', input, command: command(finding) }
      : undefined,
    advice: `Change ${placeOf(refOf(object))}, which manages it.`,
  };
}

/** The model that a plain workload serves, by its annotation or by a `models:/` URI in its template. */
async function modelIn(
  { mlops, call: { signal } }: Survey,
  { resource: { kind, namespace, name } }: Finding,
): Promise<string | undefined> {
  if (kind !== 'Deployment' && kind !== 'StatefulSet') return undefined;
  const object = await (await mlops.kubernetes.source())
    .get({ kind: KINDS[kind], namespace, name }, signal)
    .catch(noting([]));
  const { annotations, labels } = object?.metadata ?? {};
  return (
    annotations?.[ANNOTATIONS.model] ??
    labels?.[ANNOTATIONS.model] ??
    /models:\/([^/@"\s\\]+)[/@]/.exec(JSON.stringify(object ?? ''))?.[1]
  );
}

const MAX_LOOKUPS = 20;

/** Says which model a faulty workload serves. Its InferenceService's own complaint is then only a symptom. */
export async function joinCluster(
  survey: Survey,
  { cluster, platform }: { cluster: readonly Finding[]; platform: readonly Finding[] },
  command: Command,
): Promise<{ own: Finding[]; others: Finding[] }> {
  const { kserve } = await servingOf(survey, []);
  const owners = new Map(
    kserve.flatMap((service) =>
      service.revisions.map(
        ({ deployment: name = '' }) =>
          [placeOf({ ...refOf(service.object), kind: 'Deployment', name }), service] as const,
      ),
    ),
  );
  const killed = new Set(cluster.filter(({ scanner }) => scanner === 'oom').slice(0, MAX_LOOKUPS));
  const joined = await Promise.all(
    cluster.map(async (finding) => {
      const owner = isFault(finding) && owners.get(placeOf(finding.resource));
      if (owner) return underKServe(finding, owner, command);
      const model = killed.has(finding) && (await modelIn(survey, finding));
      return model ? servingModel(finding, model, undefined) : undefined;
    }),
  );
  const causes = joined.flatMap((finding) => finding ?? []);
  const explained = new Set(causes.flatMap(({ affects }) => affects.map(placeOf)));
  const isSymptom = ({ scanner, resource }: Finding): boolean =>
    scanner === 'model_server' && resource.kind !== 'Model' && explained.has(placeOf(resource));
  return {
    own: [...causes, ...platform.filter((finding) => !isSymptom(finding))],
    others: cluster.filter((_finding, at) => !joined[at]),
  };
}
