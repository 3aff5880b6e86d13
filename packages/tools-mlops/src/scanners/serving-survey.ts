import { type KServeModel, readKServe } from '../kserve/read-kserve.ts';
import { type Gaps, noting } from '../partial.ts';
import { folded, type RegisteredModel } from '../registry/models.ts';
import type { Survey } from '../scan/scanner.ts';
import type { Served } from '../serving/served.ts';

interface Serving {
  served: Served[];
  kserve: KServeModel[];
  gaps: Gaps;
}

async function loadServing({ mlops, namespace, call: { signal } }: Survey): Promise<Serving> {
  const gaps: Gaps = [];
  const [kserve = [], ...lists] = await Promise.all([
    readKServe(mlops, { namespace, signal }, gaps).catch(noting(gaps)),
    ...(namespace ? [] : mlops.servers).map((server) => server.list(signal).catch(noting(gaps))),
  ]);
  return { served: [...lists.flatMap((list) => list ?? []), ...kserve.flatMap(({ served }) => served)], kserve, gaps };
}

/** All that is served, read once for a scan. What could not be read is a gap of each scanner that asks. */
export async function servingOf(survey: Survey, gaps: Gaps): Promise<Serving> {
  const serving = await survey.shared(loadServing);
  gaps.push(...serving.gaps);
  return serving;
}

/** Finds a registered model by the name that a server gives it. */
export async function registryOf(survey: Survey): Promise<(name: string | undefined) => RegisteredModel | undefined> {
  const models = survey.mlops.mlflow.isConfigured ? await survey.models() : [];
  const exact = new Map(models.map((model) => [model.name, model]));
  const alike = new Map(models.map((model) => [folded(model.name), model]));
  return (name = '') => exact.get(name) ?? alike.get(folded(name));
}
