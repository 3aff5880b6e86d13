import { z } from 'zod';
import type { Service } from '../services/service.ts';
import { versionSchema } from './model-server.ts';

interface PipelineRequest {
  model: string;
  alias?: string | undefined;
  embedding: number[];
  nodes: number;
}

const replySchema = z
  .object({
    model_name: z.string(),
    alias: z.string().nullish(),
    model_version: versionSchema,
    prediction: z.unknown(),
  })
  .transform(({ model_name, alias, model_version, prediction }) => ({
    model: model_name,
    alias: alias ?? undefined,
    version: model_version,
    predictions: prediction,
  }));

/** Only this route of a site's app applies a traffic split. */
export function throughPipeline(
  ray: Service,
  { model, alias, embedding, nodes }: PipelineRequest,
  signal: AbortSignal | undefined,
): Promise<z.output<typeof replySchema>> {
  const body = { model_name: model, alias, embedding, num_nodes: nodes };
  return ray.json({ method: 'POST', path: '/infer-pipeline/infer', body, signal }, replySchema);
}
