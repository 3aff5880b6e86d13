import { ExaError } from '@exaops/core';
import { z } from 'zod';
import type { Mlops } from '../mlops.ts';
import { API } from '../registry/wire.ts';
import type { Signal } from '../services/wire.ts';
import type { KServeModel } from './read-kserve.ts';

/** What KServe's storage initializer can fetch. */
const FETCHABLE = /^(s3|gs|https?|hdfs|webhdfs|pvc|hf|oci):\/\//;

async function filesOf({ mlflow }: Mlops, name: string, version: string, signal: Signal): Promise<string> {
  const request = { path: `${API}/model-versions/get-download-uri`, query: { name, version }, signal };
  return (await mlflow.json(request, z.object({ artifact_uri: z.string() }))).artifact_uri.replace(/\/+$/, '');
}

/** The cluster often reaches the files by another way than MLflow does, which the version that it has shows. */
export async function storageFor(
  mlops: Mlops,
  { wanted }: KServeModel,
  current: string,
  name: string,
  version: string,
  signal: Signal,
): Promise<string> {
  if (current.startsWith('models:/')) return `models:/${name}/${version}`;
  const files = await filesOf(mlops, name, version, signal);
  const known = wanted.model && wanted.version ? await filesOf(mlops, wanted.model, wanted.version, signal) : '';
  const [, root, path] = /^(.*?)\/(\d+\/(?:models\/m-)?[\da-f]{32}\b.*)$/.exec(known) ?? [];
  const bare = current.replace(/\/+$/, '');
  if (path && files.startsWith(`${root}/`) && `/${bare}`.endsWith(`/${path}`))
    return bare.slice(0, -path.length) + files.slice(`${root}/`.length);
  if (FETCHABLE.test(files) && FETCHABLE.test(current)) return files;
  throw new ExaError({
    code: 'invalid_input',
    message: `KServe cannot fetch ${name} v${version} from ${files}.`,
    remedy: 'Give --storage-uri.',
  });
}
