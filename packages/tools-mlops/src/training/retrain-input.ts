import { z } from 'zod';
import { modelField, nameField } from '../fields.ts';

export const retrainInput = z.object({
  model: modelField,
  dataset: nameField.optional().describe('The dataset to train on.'),
  backendName: nameField.optional().describe('Where the dataset is read from, such as minio.'),
  dummy: z.boolean().optional().describe('Train on dummy data, as a smoke test.'),
  deployment: nameField.optional().describe("The Prefect deployment to run, as FLOW/NAME. Default: the model's own."),
  parameters: z.string().max(20_000).optional().describe('More parameters of the flow, as a JSON object.'),
});

export type RetrainInput = z.output<typeof retrainInput>;
