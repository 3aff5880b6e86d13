import { listSetting, textSetting } from '@exaops/core';
import { z } from 'zod';
import { costSettings } from './cost/settings.ts';
import { driftSettings } from './drift/settings.ts';

// Addresses are checked at first use: a shell's MLFLOW_TRACKING_URI=file:./mlruns must not stop every command.
const text = (description: string): z.ZodOptional<typeof textSetting> => textSetting.optional().describe(description);

export const mlopsSettings = z.object({
  MLFLOW_TRACKING_URI: text("The URL of MLflow's tracking server"),
  MLFLOW_TRACKING_TOKEN: text('A bearer token for MLflow'),
  MLFLOW_TRACKING_USERNAME: text('A user name for MLflow, which comes before the token'),
  MLFLOW_TRACKING_PASSWORD: text("That user's password"),
  MLFLOW_TRACKING_SERVER_CERT_PATH: text('A PEM file of the CAs to trust for MLflow'),
  MLFLOW_TRACKING_CLIENT_CERT_PATH: text('A PEM file of the certificate and key to show to MLflow'),
  PREFECT_API_URL: text("The URL of Prefect's API"),
  PREFECT_API_KEY: text('A key for Prefect Cloud'),
  PREFECT_API_AUTH_STRING: text('USER:PASSWORD for a Prefect server, which comes before the key'),
  PREFECT_API_SSL_CERT_FILE: text('A PEM file of the CAs to trust for Prefect'),
  EXA_MODEL_SERVERS: listSetting
    .default([])
    .describe("Model servers: a URL for Open Inference Protocol v2, or MODEL@ALIAS=URL for MLflow's scoring server"),
  EXA_MODEL_SERVER_TOKEN: text('A bearer token for EXA_MODEL_SERVERS'),
  EXA_LIVE_ALIASES: listSetting
    .default(['Production', 'production', 'champion', 'prod'])
    .describe('The aliases that mean "in production". A model\'s live alias is the first that it has'),
  EXA_ML_CA_FILE: text('A PEM file of the CAs to trust for each ML service that has no such setting of its own'),
  RAY_SERVE_URL: text("The URL of an ExaMLOps site's Ray Serve app"),
  RAY_SERVE_ADMIN_TOKEN: text('The token that it asks for a reload or a traffic split'),
  CONTROL_PLANE_URL: text("The URL of an ExaMLOps site's control plane"),
  CONTROL_PLANE_TOKEN: text('Its bearer token'),
  DASHBOARD_URL: text("The URL of an ExaMLOps site's dashboard"),
  DASHBOARD_ADMIN_PASSWORD: text("Its admin's password"),
  PLATFORM_DB: text("An ExaMLOps site's SQLite file, whose drift, cost and audit tables are read too"),
  ...driftSettings.shape,
  ...costSettings.shape,
});

export type MlopsSettings = z.output<typeof mlopsSettings>;
