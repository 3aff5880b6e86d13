import { randomUUID } from 'node:crypto';
import { ExaError } from '@exaops/core';
import { z } from 'zod';
import type { MlopsSettings } from '../settings.ts';
import { basic, bearer, createService, readJson, type Service, type ServiceOptions } from './service.ts';

export interface Services {
  mlflow: Service;
  prefect: Service;
  /** These three are an ExaMLOps site's. */
  ray: Service;
  controlPlane: Service;
  dashboard: Service;
}

const tokenSchema = z.object({ token: z.string() });

function connectMlflow(settings: MlopsSettings): Service {
  const { MLFLOW_TRACKING_USERNAME: user, MLFLOW_TRACKING_PASSWORD: password } = settings;
  const authorization = user && password ? basic(`${user}:${password}`) : bearer(settings.MLFLOW_TRACKING_TOKEN);
  return createService({
    name: 'MLflow',
    url: settings.MLFLOW_TRACKING_URI,
    settings: {
      url: 'MLFLOW_TRACKING_URI',
      credential: 'MLFLOW_TRACKING_TOKEN, or MLFLOW_TRACKING_USERNAME and MLFLOW_TRACKING_PASSWORD',
      ca: 'MLFLOW_TRACKING_SERVER_CERT_PATH or EXA_ML_CA_FILE',
    },
    caFile: settings.MLFLOW_TRACKING_SERVER_CERT_PATH ?? settings.EXA_ML_CA_FILE,
    clientCertificateFile: settings.MLFLOW_TRACKING_CLIENT_CERT_PATH,
    authorization,
  });
}

function connectPrefect(settings: MlopsSettings): Service {
  const { PREFECT_API_AUTH_STRING: pair, PREFECT_API_URL: url } = settings;
  const authorization = pair ? basic(pair) : bearer(settings.PREFECT_API_KEY);
  const where = {
    label: 'Prefect',
    settings: {
      url: 'PREFECT_API_URL',
      credential: 'PREFECT_API_KEY or PREFECT_API_AUTH_STRING',
      ca: 'PREFECT_API_SSL_CERT_FILE or EXA_ML_CA_FILE',
    },
  };
  return createService({
    name: 'Prefect',
    // The address of its web page is the usual slip.
    url: url && URL.parse(url)?.pathname === '/' ? `${url.replace(/\/$/, '')}/api` : url,
    settings: where.settings,
    caFile: settings.PREFECT_API_SSL_CERT_FILE ?? settings.EXA_ML_CA_FILE,
    authorization,
    session: {
      isOnDemand: true,
      async open(send) {
        // A new token for the same client would void the one that other requests are on their way with.
        const client = randomUUID();
        const { token } = readJson(await send({ path: '/csrf-token', query: { client } }), tokenSchema, where);
        return { 'prefect-csrf-token': token, 'prefect-csrf-client': client };
      },
      isRefusal: ({ status, text }) => status === 403 && /csrf/i.test(text),
    },
  });
}

function siteOptions(name: string, settings: MlopsSettings, url: Name, credential: Name): ServiceOptions {
  return {
    name,
    url: settings[url],
    settings: { url, credential, ca: 'EXA_ML_CA_FILE' },
    caFile: settings.EXA_ML_CA_FILE,
  };
}

type Name = Extract<keyof MlopsSettings, `${'RAY' | 'CONTROL' | 'DASHBOARD'}_${string}`>;

function connectDashboard(settings: MlopsSettings): Service {
  const options = siteOptions('the dashboard', settings, 'DASHBOARD_URL', 'DASHBOARD_ADMIN_PASSWORD');
  const password = settings.DASHBOARD_ADMIN_PASSWORD;
  return createService({
    ...options,
    session: {
      whenLimited: 'It allows ten sign-ins a minute. Wait a minute, or go through exa server, which signs in once.',
      async open(send) {
        if (!password) {
          const remedy = "Set it to the password of the dashboard's admin.";
          throw new ExaError({ code: 'not_configured', message: 'DASHBOARD_ADMIN_PASSWORD is not set.', remedy });
        }
        const reply = await send({ method: 'POST', path: '/api/auth/login', body: { password } });
        return { authorization: bearer(readJson(reply, tokenSchema, { label: options.name, ...options }).token) };
      },
      isRefusal: ({ status }) => status === 401,
    },
  });
}

export function connectServices(settings: MlopsSettings): Services {
  const withToken = (name: string, url: Name, token: Name): Service =>
    createService({ ...siteOptions(name, settings, url, token), authorization: bearer(settings[token]) });
  return {
    mlflow: connectMlflow(settings),
    prefect: connectPrefect(settings),
    ray: withToken('Ray Serve', 'RAY_SERVE_URL', 'RAY_SERVE_ADMIN_TOKEN'),
    controlPlane: withToken('the control plane', 'CONTROL_PLANE_URL', 'CONTROL_PLANE_TOKEN'),
    dashboard: connectDashboard(settings),
  };
}
