import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { EXAMPLES_FOLDER } from '../python-files.ts';
import { answers, freeAddress, HOST, registryAt, type Service, withPython } from './python.ts';

export type ServedModel =
  /** The stock runtime, once for each registry version. */
  | { name: string; versions: string[] }
  /** The runtime in examples/, which reports the alias's version. The stock one reports none. */
  | { name: string; alias: string; stock?: boolean };

export interface ModelServerOptions {
  mlflowUrl: string;
  models: ServedModel[];
}

export interface ModelServer extends Service {
  /** Ends in /metrics. */
  metricsUrl: string;
  /** The folder of its models' settings. */
  repository: string;
}

interface ModelSettings {
  name: string;
  implementation: string;
  parameters: { uri: string; version?: string };
}

const STOCK_RUNTIME = 'mlserver_mlflow.MLflowRuntime';
const ALIAS_RUNTIME = 'mlserver_alias_runtime.AliasRuntime';

function settingsOf(model: ServedModel): ModelSettings[] {
  const { name } = model;
  if ('alias' in model) {
    const implementation = model.stock ? STOCK_RUNTIME : ALIAS_RUNTIME;
    return [{ name, implementation, parameters: { uri: `models:/${name}@${model.alias}` } }];
  }
  return model.versions.map((version) => ({
    name,
    implementation: STOCK_RUNTIME,
    parameters: { uri: `models:/${name}/${version}`, version },
  }));
}

function readinessPathOf({ name, parameters: { version } }: ModelSettings): string {
  return `/v2/models/${encodeURIComponent(name)}${version ? `/versions/${version}` : ''}/ready`;
}

/** Starts MLServer on 127.0.0.1. It resolves once every model is loaded from the registry. */
export function startModelServer({ mlflowUrl, models }: ModelServerOptions): Promise<ModelServer> {
  return withPython('mlserver', async (python) => {
    const write = async (path: string, content: object) => {
      const file = join(python.folder, 'repository', path);
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, JSON.stringify(content));
    };
    const [http, grpc, metrics] = [await freeAddress(), await freeAddress(), await freeAddress()];
    await write('settings.json', {
      host: HOST,
      http_port: http.port,
      grpc_port: grpc.port,
      metrics_port: metrics.port,
      // Each worker process would import MLflow again.
      parallel_workers: 0,
      debug: false,
    });
    const settings = models.flatMap(settingsOf);
    for (const [index, each] of settings.entries()) await write(`${index}/model-settings.json`, each);

    const metricsUrl = `${metrics.url}/metrics`;
    const urls = [`${http.url}/v2`, metricsUrl, ...settings.map((each) => http.url + readinessPathOf(each))];
    const isReady = async () => (await Promise.all(urls.map((url) => answers(url)()))).every(Boolean);
    await python.start('MLServer', ['-m', 'mlserver.cli.main', 'start', 'repository'], isReady, {
      ...registryAt(mlflowUrl),
      PYTHONPATH: EXAMPLES_FOLDER,
    });
    return { url: http.url, metricsUrl, repository: join(python.folder, 'repository'), stop: python.stop };
  });
}
