import { ExaError } from '@exaops/core';
import { z } from 'zod';
import type { Mlops } from '../mlops.ts';
import { noting } from '../partial.ts';
import { ifQuick, requireModel, versionNamed } from '../registry/models.ts';
import { signatureOf, UNNAMED } from '../registry/signature.ts';
import { createService, type Service, segment } from '../services/service.ts';
import type { Signal } from '../services/wire.ts';
import { type Column, fitted, type Row } from './features.ts';
import { modelPath } from './model-path.ts';
import { MODEL_SERVER, metadataSchema, versionSchema } from './model-server.ts';
import { placeOfServed, type Served } from './served.ts';
import { configured, tritonConfigSchema } from './triton.ts';

export interface Prediction {
  /** One for each row, or by name if the model has several outputs. */
  predictions: unknown;
  /** As the reply itself names it. */
  version?: string | undefined;
}

export interface Endpoint {
  /** Empty if neither the server nor the registry tells. */
  columns: Column[];
  infer(rows: readonly Row[]): Promise<Prediction>;
}

const tensorsSchema = z.object({
  model_version: versionSchema,
  outputs: z.array(
    z.object({
      name: z.string().default('output'),
      shape: z.array(z.number()).default([]),
      data: z.array(z.unknown()),
    }),
  ),
});

const shapeOf = (value: unknown): number[] => (Array.isArray(value) ? [value.length, ...shapeOf(value[0])] : []);

function columnOf({ shape: whole, ...input }: Column): Column {
  const isSingle = (whole[0] ?? -1) !== -1;
  const shape = isSingle ? whole : whole.slice(1);
  return { ...input, isSingle, rank: whole.length, shape: shape.join() === '1' ? [] : shape };
}

/** The shape of one row's value. A flat list fills a signature that leaves at most one dimension free. */
function rowShapeOf(value: unknown, declared: readonly number[]): number[] {
  const free = declared.filter((each) => each < 0).length;
  const length = [value].flat(8).length / declared.reduce((size, each) => size * Math.abs(each), 1);
  return declared.length > 0 && free <= 1 && Number.isInteger(length)
    ? declared.map((each) => (each < 0 ? length : each))
    : shapeOf(value);
}

function tensorsOf(rows: readonly Row[], columns: readonly Column[]): object[] {
  const named = rows.map((row) => (Array.isArray(row) ? { [UNNAMED]: row } : row));
  return Object.keys(named[0] ?? {}).map((name) => {
    const values = named.map((row) => row[name]);
    const data = values.flat(8);
    const column = columns.find((each) => each.name === name);
    const guess = data.every((value) => typeof value === 'number')
      ? 'FP64'
      : typeof data[0] === 'boolean'
        ? 'BOOL'
        : 'BYTES';
    const shape = rowShapeOf(values[0], column?.shape ?? []);
    return {
      name,
      datatype: column?.datatype ?? guess,
      shape: [...(column?.isSingle ? [] : [rows.length]), ...(shape.length > 0 ? shape : [1])],
      data,
    };
  });
}

/** KServe's own runtimes for these make a table of each named instance, which pandas refuses to do from single values. */
const TABLE_FORMATS = ['sklearn', 'xgboost', 'lightgbm'];

const asTable = (row: object): object =>
  Object.fromEntries(Object.entries(row).map(([name, value]) => [name, Array.isArray(value) ? value : [value]]));

function byRow({ data }: { data: unknown[] }, rows: number): unknown[] {
  const width = data.length / rows;
  return Number.isInteger(width) && width > 1
    ? Array.from({ length: rows }, (_, row) => data.slice(row * width, (row + 1) * width))
    : data;
}

async function registeredColumns(mlops: Mlops, { model, version, alias }: Served, signal: Signal): Promise<Column[]> {
  if (!model) return [];
  const registered = await requireModel(mlops, model, signal);
  return signatureOf(mlops, registered.name, versionNamed(registered, version ?? alias ?? 'latest'), signal);
}

async function endpointOf(
  mlops: Mlops,
  service: Service,
  served: Served,
  isOneOfSeveral: boolean,
  signal: Signal,
): Promise<Endpoint> {
  const { protocol, name, version, alias, format = '' } = served;
  const path = modelPath(name, protocol === 'v2' && isOneOfSeveral ? version : undefined);
  const isTensor = protocol === 'v2' || protocol === 'ray';
  // A signature only helps, and the server has the last word on the input.
  const metadata = isTensor ? await service.json({ path, signal }, metadataSchema).catch(noting([])) : undefined;
  const config =
    protocol === 'v2' && metadata?.inputs?.length
      ? await service.json({ path: `${path}/config`, signal }, tritonConfigSchema).catch(noting([]))
      : undefined;
  const columns = metadata?.inputs?.length
    ? metadata.inputs.map(columnOf).map((column) => (config ? configured(column, config) : column))
    : ((await ifQuick(mlops, signal, (limited) => registeredColumns(mlops, served, limited))) ?? []);

  async function infer(given: readonly Row[]): Promise<Prediction> {
    const rows = given.map((row) => fitted(row, columns));
    if (rows.length > 1 && columns.some(({ isSingle }) => isSingle))
      throw new ExaError({ code: 'invalid_input', message: `${name} takes no batches.`, remedy: 'Send one row.' });
    const plain = rows.map((row) => (Array.isArray(row) ? row : (row[UNNAMED] ?? row)));
    const isRecords = plain.some((row) => !Array.isArray(row)) && columns.every(({ shape }) => shape.length === 0);
    const hasNames = isRecords && columns.every((column) => column.name !== UNNAMED);
    if (isTensor) {
      // Unless it is told that they are the columns of a table, KServe's own server reads only the first tensor.
      const isTable = !metadata?.inputs?.length && hasNames && !rows.flatMap(Object.values).some(Array.isArray);
      const parameters = protocol === 'ray' ? { alias } : isTable ? { content_type: 'pd' } : undefined;
      const body = { inputs: tensorsOf(rows, columns), parameters };
      const { model_version, outputs } = await service.json(
        { method: 'POST', path: `${path}/infer`, body, signal },
        tensorsSchema,
      );
      const all = outputs.map((output) => [output.name, byRow(output, rows.length)] as const);
      return { predictions: all.length === 1 ? all[0]?.[1] : Object.fromEntries(all), version: model_version };
    }
    const instances =
      hasNames && TABLE_FORMATS.includes(format) ? rows.map(asTable) : given.every(Array.isArray) ? given : plain;
    const request =
      protocol === 'mlflow'
        ? { path: '/invocations', body: isRecords ? { dataframe_records: plain } : { instances: plain } }
        : { path: `/v1/models/${segment(name)}:predict`, body: { instances } };
    const reply = await service.json({ ...request, method: 'POST', signal }, z.unknown());
    return { predictions: (reply as Partial<Prediction> | null)?.predictions ?? reply };
  }
  return { columns, infer };
}

/** Lets `use` send requests to what is served. `isOneOfSeveral` means that its server has other versions of it too. */
export async function withEndpoint<Result>(
  mlops: Mlops,
  { served, isOneOfSeveral = false, signal }: { served: Served; isOneOfSeveral?: boolean; signal: Signal },
  use: (endpoint: Endpoint) => Promise<Result>,
): Promise<Result> {
  const { url, state, detail } = served;
  if (state !== 'ready' || !url)
    throw new ExaError({
      code: 'unavailable',
      message: `${served.name} at ${placeOfServed(served)} ${state === 'ready' ? 'has no URL' : `is ${state}`}${detail ? `: ${detail}` : ''}.`,
      remedy: 'Scan for the cause.',
    });
  const known = mlops.servers.find(({ service }) => service.url === url)?.service;
  // A URL that comes from a cluster is never sent a credential.
  const service = known ?? createService({ ...MODEL_SERVER, url, caFile: mlops.settings.EXA_ML_CA_FILE });
  try {
    return await use(await endpointOf(mlops, service, served, isOneOfSeveral, signal));
  } finally {
    if (!known) await service.close();
  }
}
