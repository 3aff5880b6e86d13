import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PYTHON_FOLDER } from '../python-files.ts';
import { answers, freeAddress, HOST, registryAt, type Service, withPython } from './python.ts';

export interface SiteServingOptions {
  mlflowUrl: string;
  /** The bearer token for reloads and traffic rules. */
  adminToken: string;
}

export interface SiteServing extends Service {
  /** Ray's own exporter, which may answer a little later than the app. Ends in /metrics. */
  metricsUrl: string;
}

const RAY_ALONE = {
  // Despite its name it holds on Linux too: the node is 127.0.0.1, and no socket is aimed at 8.8.8.8 to find an address.
  RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER: '0',
  RAY_USAGE_STATS_ENABLED: '0',
};

/** Starts Ray Serve on 127.0.0.1, with an app that has the ExaMLOps site's documented routes, on real models. */
export function startSiteServing({ mlflowUrl, adminToken }: SiteServingOptions): Promise<SiteServing> {
  return withPython('ray', async (python) => {
    // Without a cluster file in its home, Ray asks the clouds' metadata addresses where it is, even with usage stats off.
    await writeFile(join(python.folder, 'ray_bootstrap_config.yaml'), 'provider:\n  type: local\n');
    const { port, url } = await freeAddress();
    const metrics = await freeAddress();
    const args = [join(PYTHON_FOLDER, 'site_ray.py'), HOST, port, metrics.port];
    await python.start('Ray Serve', args, answers(`${url}/v2`), {
      ...RAY_ALONE,
      ...registryAt(mlflowUrl),
      RAY_metrics_report_interval_ms: '1000',
      PYTHONPATH: PYTHON_FOLDER,
      RAY_SERVE_ADMIN_TOKEN: adminToken,
    });
    return { url, metricsUrl: `${metrics.url}/metrics`, stop: python.stop };
  });
}
