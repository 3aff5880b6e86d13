import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { installedPrefix } from '../programs.ts';
import { startDaemon } from '../system/daemon.ts';
import { freePort } from '../system/free-port.ts';
import { temporaryFolder } from '../system/temporary-folder.ts';
import { waitFor } from '../system/wait-for.ts';
import { type SecureAccess, startFrontProxy } from './front-proxy.ts';
import { remoteWrite } from './remote-write.ts';
import { type LabSeries, STEP_MS, samplerOf } from './series.ts';

/** As in a rule file. */
export interface AlertRule {
  alert: string;
  expr: string;
  for?: string;
  labels?: Record<string, string>;
  annotations?: Record<string, string>;
}

export interface PrometheusOptions {
  /** Each has a sample a minute: its history at once, and new ones for as long as the server runs. */
  series?: LabSeries[];
  rules?: AlertRule[];
  /** Also serve through TLS, with a CA of its own and a bearer token. */
  secure?: boolean;
  /** More of prometheus.yml. */
  config?: Record<string, unknown>;
  /** More of the command line. */
  flags?: string[];
}

export interface Prometheus {
  /** Plain HTTP, with no credential. */
  url: string;
  /** With the option `secure`. */
  secure: SecureAccess | undefined;
  stop(): Promise<void>;
}

const SERIES_PER_WRITE = 50;
const RULE_INTERVAL_MS = 250;

async function rulesRanAfter(url: string, time: number): Promise<boolean> {
  const reply = await fetch(`${url}/api/v1/rules`);
  const { data } = (await reply.json()) as { data: { groups: { lastEvaluation: string }[] } };
  return data.groups.length > 0 && data.groups.every(({ lastEvaluation }) => Date.parse(lastEvaluation) > time);
}

/** Starts a throwaway Prometheus on 127.0.0.1. It resolves once the history is in and the rules have seen it. */
export async function startPrometheus(options: PrometheusOptions = {}): Promise<Prometheus> {
  const { series = [], rules = [], secure = false, config, flags = [] } = options;
  const program = join(installedPrefix('prometheus'), 'bin', 'prometheus');
  const folder = await temporaryFolder('prometheus');
  const cleanUps: (() => unknown)[] = [folder.release];
  const stop = async () => {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  };

  try {
    const write = (name: string, content: object) => writeFile(join(folder.path, name), JSON.stringify(content));
    await write('rules.yml', {
      groups: rules.length > 0 ? [{ name: 'lab', interval: `${RULE_INTERVAL_MS}ms`, rules }] : [],
    });
    await write('prometheus.yml', { rule_files: ['rules.yml'], ...config });
    const address = `127.0.0.1:${await freePort()}`;
    const url = `http://${address}`;
    const server = startDaemon(
      program,
      [
        '--config.file=prometheus.yml',
        '--storage.tsdb.path=data',
        `--web.listen-address=${address}`,
        '--web.enable-remote-write-receiver',
        // The head takes samples up to half a block older than its newest, so long blocks admit 45 days of history.
        '--storage.tsdb.min-block-duration=90d',
        '--storage.tsdb.max-block-duration=90d',
        '--storage.tsdb.retention.time=1y',
        ...flags,
      ],
      { folder: folder.path },
    );
    cleanUps.push(server.stop);
    const waiting = { signal: server.ended };
    await waitFor('Prometheus to be ready', async () => (await fetch(`${url}/-/ready`)).ok, waiting);

    const start = Date.now();
    const samplers = series.map((each) => samplerOf(each, start));
    const feed = async () => {
      for (let first = 0; first < samplers.length; first += SERIES_PER_WRITE) {
        const batch = samplers.slice(first, first + SERIES_PER_WRITE).map((sample) => sample(Date.now()));
        await remoteWrite(url, batch);
      }
    };
    await feed();
    // A write that fails leaves a gap, as a failed scrape would.
    const feeder = setInterval(() => feed().catch(() => {}), STEP_MS).unref();
    cleanUps.push(() => clearInterval(feeder));

    // A rule is evaluated for a moment up to one interval before it runs.
    // On a busy machine it can be longer, which the next evaluation makes up for.
    for (let round = 0; round < 2 && rules.length > 0; round++) {
      const fed = Date.now() + RULE_INTERVAL_MS;
      await waitFor('the rules to be evaluated', () => rulesRanAfter(url, fed), waiting);
    }
    const proxy = secure ? await startFrontProxy(url, folder.path) : undefined;
    if (proxy) cleanUps.push(proxy.stop);
    return { url, secure: proxy, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
