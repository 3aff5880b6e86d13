import { parseJson, parseYaml } from '@exaops/core';
import { z } from 'zod';
import type { Mlops } from '../mlops.ts';
import type { Column } from '../serving/features.ts';

const DATATYPES: Record<string, string> = {
  boolean: 'BOOL',
  bool: 'BOOL',
  integer: 'INT32',
  int32: 'INT32',
  long: 'INT64',
  int64: 'INT64',
  float: 'FP32',
  float32: 'FP32',
  double: 'FP64',
  float64: 'FP64',
};

const inputsSchema = z.array(
  z.object({
    type: z.string(),
    name: z.union([z.string(), z.number()]).optional(),
    required: z.boolean().default(true),
    'tensor-spec': z.object({ dtype: z.string(), shape: z.array(z.number()) }).optional(),
  }),
);

/** The name of an input that the signature leaves without one. */
export const UNNAMED = 'input-0';

/** The inputs that a version was logged with. None if it has no signature. */
export async function signatureOf(
  { mlflow }: Mlops,
  name: string,
  version: string,
  signal: AbortSignal | undefined,
): Promise<Column[]> {
  const { text } = await mlflow.send({
    path: '/model-versions/get-artifact',
    query: { name, version, path: 'MLmodel' },
    signal,
  });
  const where = { path: `The MLmodel file of ${name} v${version}`, remedy: 'Log the model again.' };
  const inputs = z.object({ signature: z.object({ inputs: z.string() }) }).safeParse(parseYaml(text, where)[0]).data
    ?.signature.inputs;
  return (inputsSchema.safeParse(inputs && parseJson(inputs, where)).data ?? []).map((input, at) => ({
    name: String(input.name ?? (input['tensor-spec'] ? UNNAMED : at)),
    datatype: DATATYPES[input['tensor-spec']?.dtype ?? input.type] ?? 'BYTES',
    shape: input['tensor-spec']?.shape.slice(1) ?? [],
    isOptional: !input.required,
  }));
}
