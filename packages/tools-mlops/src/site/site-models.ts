import { z } from 'zod';
import type { Mlops } from '../mlops.ts';
import { meant, noSuchModel } from '../registry/models.ts';
import { segment } from '../services/service.ts';
import { orAbsent } from '../services/service-error.ts';
import { maybe, maybeText, type Signal } from '../services/wire.ts';

export interface SiteModel {
  name: string;
  datasets: string[];
}

/** The models that the control plane can train. */
export async function siteModels({ controlPlane }: Mlops, signal: Signal): Promise<SiteModel[]> {
  const schema = z.array(z.object({ model_name: z.string(), datasets: z.array(z.string()).default([]) }));
  const models = await controlPlane.json({ path: '/v1/models', signal }, schema);
  return models.map(({ model_name: name, datasets }) => ({ name, datasets }));
}

/** The registry's `jpcp` is the control plane's `JPCP`. */
function modelAmong(models: readonly SiteModel[], typed: string): SiteModel | undefined {
  const name = meant(
    typed,
    models.map((model) => model.name),
  );
  return models.find((model) => model.name === name);
}

export async function requireSiteModel(mlops: Mlops, typed: string, signal: Signal): Promise<SiteModel> {
  const models = await siteModels(mlops, signal);
  const model = modelAmong(models, typed);
  if (model) return model;
  throw noSuchModel(
    typed,
    models.map(({ name }) => name),
    mlops.controlPlane.target.label,
  );
}

const details = maybe(z.record(z.string(), z.unknown())).catch(undefined);

// Versions of the control plane differ in which of these they send.
const metaSchema = z.object({
  summary: maybeText,
  stages: z.unknown().optional(),
  task_type: maybeText,
  estimator_class: maybeText,
  input_schema: details,
  output_schema: details,
  promotion: details,
  hyperparameters: details,
});

const values = z.record(z.string(), z.unknown()).optional();
const text = z.string().optional();

export const siteDescriptionSchema = z.object({
  name: z.string(),
  datasets: z.array(z.string()),
  summary: text,
  task: text,
  estimator: text,
  stages: z.unknown().optional(),
  inputs: values,
  outputs: values,
  promotion: values,
  hyperparameters: values,
  /** Whole, and not redacted. */
  readme: text,
});

export type SiteDescription = z.infer<typeof siteDescriptionSchema>;

/** Nothing if the control plane does not have the model. */
export async function describeOnSite(
  mlops: Mlops,
  typed: string,
  signal: Signal,
): Promise<SiteDescription | undefined> {
  const { controlPlane } = mlops;
  const model = modelAmong(await siteModels(mlops, signal), typed);
  if (!model) return undefined;
  const path = `/v1/models/${segment(model.name)}`;
  const [meta, readme] = await Promise.all([
    controlPlane.json({ path: `${path}/meta`, signal }, metaSchema).catch(orAbsent),
    controlPlane.json({ path: `${path}/readme`, signal }, z.object({ text: maybeText })).catch(orAbsent),
  ]);
  const {
    task_type: task,
    estimator_class: estimator,
    input_schema: inputs,
    output_schema: outputs,
    ...rest
  } = { ...meta };
  return { ...model, ...rest, task, estimator, inputs, outputs, readme: readme?.text || undefined };
}
