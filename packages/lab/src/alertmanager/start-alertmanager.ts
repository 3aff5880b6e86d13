import { symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { installedPrefix } from '../programs.ts';
import { startDaemon } from '../system/daemon.ts';
import { freePort } from '../system/free-port.ts';
import { temporaryFolder } from '../system/temporary-folder.ts';
import { waitFor } from '../system/wait-for.ts';

export interface AlertmanagerOptions {
  /** The URL that receives every alert, and every resolution. */
  webhook: string;
  /** Sent as a bearer token. */
  key: string;
  /** The most alerts in one notification. Default: all. */
  maxAlerts?: number;
}

export interface LabAlert {
  /** With `alertname`, by which alerts are grouped. */
  labels: Record<string, string>;
  annotations?: Record<string, string>;
  /** Default: now. */
  startsAt?: string;
}

export interface Alertmanager {
  url: string;
  /** Posts alerts as Prometheus does. They fire for an hour, and are delivered within about a second. */
  fire(...alerts: LabAlert[]): Promise<void>;
  /** Ends the alerts with these labels. One that was never delivered is not reported. */
  resolve(...alerts: LabAlert[]): Promise<void>;
  stop(): Promise<void>;
}

/** Starts a throwaway Alertmanager on 127.0.0.1, with no peers. */
export async function startAlertmanager({ webhook, key, maxAlerts = 0 }: AlertmanagerOptions): Promise<Alertmanager> {
  const files = join(installedPrefix('alertmanager'), 'usr');
  const folder = await temporaryFolder('alertmanager');
  // It finds its templates under its working folder.
  await symlink(files, join(folder.path, 'usr'));
  const receiver = { url: webhook, max_alerts: maxAlerts, http_config: { authorization: { credentials: key } } };
  const config = {
    global: { resolve_timeout: '1h' },
    route: { receiver: 'exa', group_by: ['alertname'], group_wait: '100ms', group_interval: '500ms' },
    receivers: [{ name: 'exa', webhook_configs: [{ ...receiver, send_resolved: true }] }],
  };
  await writeFile(join(folder.path, 'alertmanager.yml'), JSON.stringify(config));
  const address = `127.0.0.1:${await freePort()}`;
  const url = `http://${address}`;
  const server = startDaemon(
    join(files, 'bin', 'prometheus-alertmanager'),
    [
      '--config.file=alertmanager.yml',
      '--storage.path=data',
      `--web.listen-address=${address}`,
      '--cluster.listen-address=',
    ],
    { folder: folder.path },
  );
  const stop = async (): Promise<void> => {
    await server.stop();
    await folder.release();
  };

  async function post(alerts: Array<LabAlert & { endsAt?: string }>): Promise<void> {
    const headers = { 'content-type': 'application/json' };
    const reply = await fetch(`${url}/api/v2/alerts`, { method: 'POST', headers, body: JSON.stringify(alerts) });
    if (!reply.ok) throw new Error(`Alertmanager refused the alerts: ${await reply.text()}`);
  }

  try {
    await waitFor('Alertmanager to be ready', async () => (await fetch(`${url}/-/ready`)).ok, { signal: server.ended });
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    url,
    fire: (...alerts) => post(alerts),
    resolve: (...alerts) => post(alerts.map((alert) => ({ ...alert, endsAt: new Date().toISOString() }))),
    stop,
  };
}
