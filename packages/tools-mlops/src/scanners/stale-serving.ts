import { listOf } from '@exaops/core';
import type { RegisteredModel } from '../registry/models.ts';
import type { MlScanner, Sighting } from '../scan/scanner.ts';
import { canServe } from '../serving/find-served.ts';
import { lagOf, type Slot, slotsOf } from '../serving/lag.ts';
import { isKServe, placeOfServed, type Served } from '../serving/served.ts';
import { registryOf, servingOf } from './serving-survey.ts';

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
    const slots = slotsOf(all);

    function judge(slot: Slot, model: RegisteredModel): Sighting[] {
      const [first] = slot;
      const place = placeOfServed(first);
      const lag = lagOf(
        survey.mlops,
        slot,
        model,
        all.filter((each) => modelOf(each.model) === model),
      );
      if (!lag) return [];
      const { expected, versions, isShadowed } = lag;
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

    return slots.flatMap((slot) => {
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
