import type { Gaps } from '../partial.ts';
import { byName, type RegisteredModel } from '../registry/models.ts';
import type { Survey } from '../scan/scanner.ts';
import { readServing, type Serving } from '../serving/find-served.ts';

async function loadServing({ mlops, namespace, call: { signal } }: Survey): Promise<Serving & { gaps: Gaps }> {
  const gaps: Gaps = [];
  return { ...(await readServing(mlops, { namespace, signal }, gaps)), gaps };
}

/** All that is served, read once for a scan. What could not be read is a gap of each scanner that asks. */
export async function servingOf(survey: Survey, gaps: Gaps): Promise<Serving> {
  const serving = await survey.shared(loadServing);
  gaps.push(...serving.gaps);
  return serving;
}

/** Finds a registered model by the name that a server gives it. */
export async function registryOf(survey: Survey): Promise<(name: string | undefined) => RegisteredModel | undefined> {
  return byName(survey.mlops.mlflow.isConfigured ? await survey.models() : []);
}
