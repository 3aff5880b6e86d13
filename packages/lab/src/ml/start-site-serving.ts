import { answers, freeAddress, registryAt, type Service, uvicorn, withPython } from './python.ts';

export interface SiteServingOptions {
  mlflowUrl: string;
  /** The bearer token for reloads and traffic rules. */
  adminToken: string;
}

/**
 * Starts a stand-in for the ExaMLOps Ray Serve app on 127.0.0.1, with real models. It is a FastAPI app of its own,
 * because MLServer's custom handlers cannot replace the /v2 routes.
 */
export function startSiteServing({ mlflowUrl, adminToken }: SiteServingOptions): Promise<Service> {
  return withPython('mlflow', async (python) => {
    const { port, url } = await freeAddress();
    await python.start('site-serving', uvicorn('site_serving:app', port), answers(`${url}/v2`), {
      ...registryAt(mlflowUrl),
      RAY_SERVE_ADMIN_TOKEN: adminToken,
    });
    return { url, stop: python.stop };
  });
}
