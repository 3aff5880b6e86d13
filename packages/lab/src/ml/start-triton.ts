import { randomUUID } from 'node:crypto';
import { copyFile, mkdir, readdir, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { installedPrefix } from '../programs.ts';
import { PYTHON_FOLDER } from '../python-files.ts';
import { startDaemon } from '../system/daemon.ts';
import { waitFor } from '../system/wait-for.ts';
import { answers, freeAddress, HOST, type Service, withPython } from './python.ts';

/** It gives `slope * a + b` as the output `y`, and fails if `a` is negative. An output `same_X` repeats the input `X`. */
export interface TritonVersion {
  /** Default: 2. */
  slope?: number;
  /** How long each request takes at least. */
  seconds?: number;
  /** Makes its load fail, with these words. */
  loadError?: string;
  /** It stays loading for as long as this file exists, and marks its start with a file of that name and `.waiting`. */
  heldBy?: string;
}

export interface TritonModel {
  versions: Record<string, TritonVersion>;
  /** The batch size and tensors of config.pbtxt. Default: batches of up to 8 rows of `a` and `b`, which give `y`. */
  signature?: string;
  /** More of config.pbtxt, such as a `version_policy`. */
  config?: string;
}

export interface TritonOptions {
  /** Loaded at the start. */
  models: Record<string, TritonModel>;
  /** Default: `explicit`, the only mode that takes a load request. Triton's own default is `none`. */
  control?: 'explicit' | 'none' | 'poll';
  /** More of the command line. */
  flags?: string[];
}

export interface Triton extends Service {
  /** Ends in /metrics. */
  metricsUrl: string;
  /** Writes a model's configuration and these versions to the repository. It loads nothing. */
  put(name: string, model: TritonModel): Promise<void>;
}

const SIGNATURE = `max_batch_size: 8
input [{ name: "a", data_type: TYPE_FP64, dims: [1] }, { name: "b", data_type: TYPE_FP64, dims: [1] }]
output [{ name: "y", data_type: TYPE_FP64, dims: [1] }]`;

const SHARED_MEMORY = '/dev/shm';

async function writeModel(
  folder: string,
  { versions, signature = SIGNATURE, config = '' }: TritonModel,
): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'config.pbtxt'), `backend: "python"\n${signature}\n${config}\n`);
  for (const [version, behaviour] of Object.entries(versions)) {
    await mkdir(join(folder, version), { recursive: true });
    await writeFile(join(folder, version, 'behaviour.json'), JSON.stringify(behaviour));
    await copyFile(join(PYTHON_FOLDER, 'triton_model.py'), join(folder, version, 'model.py'));
  }
}

/** The wheel has a stub for each Python, and the backend wants the right one beside it. */
async function linkBackend(server: string, folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const file of ['libtriton_python.so', 'triton_python_backend_utils.py'])
    await symlink(join(server, 'backends/python', file), join(folder, file));
  const stub = 'triton_python_backend_stub';
  await symlink(join(server, 'python_backend_stubs/3.12', stub), join(folder, stub));
}

/** A Triton that is killed leaves its regions behind. */
async function removeRegions(prefix: string): Promise<void> {
  for (const name of await readdir(SHARED_MEMORY))
    if (name.startsWith(prefix)) await rm(join(SHARED_MEMORY, name), { force: true });
}

/** Starts NVIDIA's Triton on 127.0.0.1, on the CPU and with no gRPC. It resolves once each model has loaded or failed to. */
export function startTriton({ models, control = 'explicit', flags = [] }: TritonOptions): Promise<Triton> {
  return withPython('triton', async ({ folder, own, stop }) => {
    const prefix = installedPrefix('triton');
    const server = join(prefix, 'lib/python3.12/site-packages/pytriton/tritonserver');
    const repository = join(folder, 'repository');
    const put: Triton['put'] = (name, model) => writeModel(join(repository, name), model);
    await mkdir(repository);
    for (const [name, model] of Object.entries(models)) await put(name, model);
    await linkBackend(server, join(folder, 'backends/python'));

    const [http, metrics] = [await freeAddress(), await freeAddress()];
    const regions = `exa-lab-${randomUUID()}`;
    const args = [
      `--model-repository=${repository}`,
      `--model-control-mode=${control}`,
      ...(control === 'explicit' ? ['--load-model=*'] : []),
      '--exit-on-error=false',
      // That would start Python once more for each version.
      '--disable-auto-complete-config',
      `--backend-directory=${join(folder, 'backends')}`,
      `--backend-config=python,shm-region-prefix-name=${regions}`,
      `--http-address=${HOST}`,
      `--http-port=${http.port}`,
      `--metrics-address=${HOST}`,
      `--metrics-port=${metrics.port}`,
      '--allow-grpc=false',
      '--allow-gpu-metrics=false',
      ...flags,
    ];
    const env = {
      // The stub embeds libpython, which takes its packages from the environment of the first `python3` on PATH.
      PATH: `${join(prefix, 'bin')}:/usr/bin:/bin`,
      LD_LIBRARY_PATH: join(installedPrefix('mlflow'), 'lib'),
      PYTHONDONTWRITEBYTECODE: '1',
      OMP_NUM_THREADS: '1',
    };
    own({ stop: () => removeRegions(regions) });
    const { ended } = own(startDaemon(join(server, 'bin/tritonserver'), args, { folder, env }));
    const metricsUrl = `${metrics.url}/metrics`;
    for (const url of [`${http.url}/v2`, metricsUrl])
      await waitFor('Triton to be ready', answers(url), { signal: ended, timeoutMs: 150_000 });
    return { url: http.url, metricsUrl, put, stop };
  });
}
