import { healthOf } from '../kserve/inference-service.ts';
import type { MlScanner, Sighting } from '../scan/scanner.ts';
import { canServe } from '../serving/find-served.ts';
import { isKServe, placeOfServed, versionText } from '../serving/served.ts';
import { servingOf } from './serving-survey.ts';

/** Waiting for a GPU node or a large download takes long, and is no fault. */
const SLOW_MS = 30 * 60_000;

export const modelServer: MlScanner = {
  id: 'model_server',
  category: 'models',
  finds: 'models that fail to load',
  applies: canServe,
  isNamespaced: true,
  async scan(survey, gaps) {
    const { served: all, kserve } = await servingOf(survey, gaps);
    const healths = new Map(
      kserve.flatMap(({ object, served }) => served.map((each) => [each as unknown, healthOf(object)] as const)),
    );
    const answering = new Set(
      all.filter(({ state }) => state === 'ready').map((each) => `${placeOfServed(each)} ${each.name}`),
    );
    return all.flatMap((served): Sighting[] => {
      const { state, detail = 'It gives no reason', model = served.name, version, alias, resource } = served;
      const since = healths.get(served)?.since;
      const isSlow = state === 'progressing' && survey.mlops.now() - Date.parse(since ?? '') > SLOW_MS;
      if (state !== 'failed' && !isSlow) return [];
      const place = placeOfServed(served);
      const isCovered = answering.has(`${place} ${served.name}`);
      const what = version ? `${model} ${versionText(version)}` : model;
      return [
        {
          severity: isSlow ? 'info' : isCovered ? 'warning' : 'critical',
          resource: isKServe(served) ? resource : { kind: 'Model', name: model },
          model: served.model,
          key: isKServe(served) ? '' : JSON.stringify([place, alias, version]),
          title: isSlow ? 'Model is still starting' : 'Model failed to load',
          cause: `${what} ${isSlow ? 'is not ready yet' : 'has failed'} at ${place}${isCovered ? ', where another version answers' : ''}. ${detail.replace(/\.$/, '')}.`,
          since,
          evidence: [{ source: 'status', observation: detail }],
          advice: isSlow
            ? 'Wait, or see whether its pods can be scheduled.'
            : "Read the server's log, or go back to a version that loads.",
          more: { operation: 'serve_models', input: { namespace: resource.namespace } },
        },
      ];
    });
  },
};
