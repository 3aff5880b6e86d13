import { listOf } from '@exaops/core';
import { groupBy } from '@exaops/tools-k8s/internal';
import { aliasesAt, type RegisteredModel } from '../registry/models.ts';
import type { MlScanner, Sighting } from '../scan/scanner.ts';
import { expectedOf } from '../serving/expected.ts';
import { canServe } from '../serving/find-served.ts';
import { defaultOf, isKServe, placeOfServed, type Served } from '../serving/served.ts';
import { registryOf, servingOf } from './serving-survey.ts';

/** A site's alias with no share still answers those who name it. */
const isAnswering = (served: Served): boolean =>
  served.state === 'ready' && (served.percent !== 0 || !isKServe(served));

function fixFor(served: Served, model: string, version: string): Sighting['fix'] {
  const { namespace, name: server } = served.resource;
  return isKServe(served)
    ? { summary: `Deploy v${version}.`, operation: 'serve_deploy', input: { model, version, server, namespace } }
    : { summary: 'Reload the model.', operation: 'serve_reload', input: { model: served.name, server } };
}

export const staleServing: MlScanner = {
  id: 'stale_serving',
  category: 'models',
  finds: 'servers that serve another version than the registry names',
  applies: (mlops) => mlops.mlflow.isConfigured && canServe(mlops),
  isNamespaced: true,
  async scan(survey, gaps) {
    const { served: all } = await servingOf(survey, gaps);
    const modelOf = all.length > 0 ? await registryOf(survey) : () => undefined;
    const slots = groupBy(all, (served) => JSON.stringify([placeOfServed(served), served.name, served.alias]));
    const answering = new Set(
      all.filter(isAnswering).map(({ version, model }) => `${version} ${modelOf(model)?.name}`),
    );

    function judge(slot: [Served, ...Served[]], model: RegisteredModel): Sighting[] {
      const [first] = slot;
      const place = placeOfServed(first);
      const expected = expectedOf(survey.mlops, first, model);
      const loaded = slot.filter(isAnswering).flatMap(({ version }) => version ?? []);
      const versions = isKServe(first) ? loaded : [defaultOf(slot)?.version ?? []].flat();
      const isShadowed = loaded.includes(expected?.version ?? '');
      // One that is on its way needs no fix, and one that has failed is another scanner's.
      const isComing = slot.some(
        ({ state, version }) => state !== 'ready' && state !== 'stopped' && (!version || version === expected?.version),
      );
      if (!expected || versions.length === 0 || versions.includes(expected.version) || isComing) return [];
      const isElsewhere = !first.alias && !isShadowed && answering.has(`${expected.version} ${model.name}`);
      // Beside a place that serves what is live, this one is for staging, or is pinned on purpose.
      if (isElsewhere && versions.some((version) => aliasesAt(model, version).length > 0)) return [];
      const serving = listOf(versions.map((version) => `v${version}`));
      return [
        {
          severity: 'warning',
          resource: isKServe(first) ? first.resource : { kind: 'Model', name: model.name },
          model: model.name,
          key: JSON.stringify([place, first.alias]),
          title: `Serving ${serving}, and the registry says v${expected.version}`,
          cause: `${expected.alias} of ${model.name} is v${expected.version} in the registry, but ${place} ${isShadowed ? `gives ${serving} to each request that names no version` : `still serves ${serving}`}.`,
          evidence: [
            { source: 'spec', observation: `MLflow has ${model.name}@${expected.alias} at v${expected.version}` },
            { source: 'status', observation: `${place} has ${serving} ready` },
          ],
          fix: isShadowed ? undefined : fixFor(first, model.name, expected.version),
          advice: isShadowed
            ? `Take ${serving} out of the server's repository, unless every client names its version.`
            : first.alias
              ? undefined
              : 'If it is pinned on purpose, give its version an alias.',
          more: { operation: 'models_info', input: { model: model.name } },
        },
      ];
    }

    return [...slots.values()].flatMap((slot) => {
      const unknown = slot.find(({ state, version }) => state === 'ready' && !version);
      const model = modelOf(slot[0].model);
      if (!unknown) return model ? judge(slot, model) : [];
      if (model || isKServe(unknown))
        gaps.push({
          model: model?.name,
          reason: `The version that ${placeOfServed(unknown)} serves${model ? ` of ${model.name}` : ''} is unknown.`,
          remedy: isKServe(unknown)
            ? 'Annotate it with exaops/model and exaops/model-version.'
            : 'Use a server that names the version in its replies.',
        });
      return [];
    });
  },
};
