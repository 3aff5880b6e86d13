import { answers, freeAddress, HOST, registryAt, type Service, withPython } from './python.ts';

export interface ScoringServerOptions {
  mlflowUrl: string;
  /** Such as `models:/churn@Production`. An alias is resolved once, at the start. */
  uri: string;
}

/** Starts `mlflow models serve` on 127.0.0.1. */
export function startScoringServer({ mlflowUrl, uri }: ScoringServerOptions): Promise<Service> {
  return withPython('mlflow', async (python) => {
    const { port, url } = await freeAddress();
    const flags = ['--model-uri', uri, '--env-manager', 'local', '--host', HOST, '--port', port];
    const args = ['-m', 'mlflow', 'models', 'serve', ...flags];
    await python.start('scoring-server', args, answers(`${url}/ping`), registryAt(mlflowUrl));
    return { url, stop: python.stop };
  });
}
