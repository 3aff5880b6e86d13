import { type Agent, answers, type Incidents } from '@exaops/agent';
import { didYouMean, ExaError, type Executor, listOf } from '@exaops/core';
import { createMonitor, type Monitor, type MonitorOptions, optionsFrom } from '@exaops/monitor';
import type { Plans } from '@exaops/plans';
import {
  backgroundOf,
  CATEGORIES,
  type Companion,
  followScan,
  forecastFix,
  type Kubernetes,
  scanAll,
} from '@exaops/tools-k8s';
import type { Settings } from './settings-schema.ts';

interface Parts extends Pick<MonitorOptions, 'openDatabase' | 'admins' | 'now'> {
  settings: Settings;
  kubernetes: Kubernetes;
  companion: Companion;
  /** Whether there are ML services to watch even with no cluster. */
  hasServices: boolean;
  /** What to say before it starts, such as that a variable looks like a slip for a setting. */
  warn(): void;
  /** A function, since plans are made with the monitor. */
  plans(): Plans;
  agent: Agent;
  incidents: Incidents;
  executor(): Executor;
}

function obstacleTo({ kubernetes, hasServices }: Parts): ExaError | undefined {
  if (kubernetes.isDump)
    return new ExaError({
      code: 'conflict',
      message: 'A saved dump cannot be monitored.',
      remedy: 'Leave out --from.',
    });
  if (kubernetes.isConfigured || kubernetes.options.kubeconfig || hasServices) return undefined;
  const remedy = 'Set KUBECONFIG, or the URL of an ML service such as MLFLOW_TRACKING_URI.';
  return new ExaError({ code: 'not_configured', message: 'There is nothing to monitor.', remedy });
}

/** `exa watch` has no server beside it to take further the runs that it starts. */
function drivingPlans(monitor: Monitor, plans: () => Plans): Pick<Monitor, 'run' | 'once'> {
  return {
    async run(options) {
      const ending = new AbortController();
      const both = { ...options, signal: AbortSignal.any([options.signal, ending.signal]) };
      const tasks = [monitor.run(both), plans().work(both)].map((task) => task.finally(() => ending.abort()));
      await Promise.all(tasks).finally(() => Promise.allSettled(tasks));
    },
    async once(options) {
      const hasLed = await monitor.once(options);
      if (hasLed) await plans().unasked.advance(options?.signal);
      return hasLed;
    },
  };
}

/** The monitor over the cluster, its metrics and the ML platform. `canWatch` is false if there is none of them. */
export function connectMonitor(parts: Parts): Monitor & { canWatch: boolean } {
  const { settings, kubernetes, companion, agent, incidents, plans, executor, openDatabase, admins, now } = parts;
  if (settings.EXA_WEBHOOKS.length > 0 && !settings.EXA_WEBHOOK_SECRET) {
    throw new ExaError({
      code: 'invalid_setting',
      message: 'EXA_WEBHOOKS is set, and EXA_WEBHOOK_SECRET, which signs them, is not.',
      remedy: 'Set it to whsec_ and then what `openssl rand -base64 32` prints, and give the receiver the same.',
    });
  }
  const categories = [...new Set([...CATEGORIES, ...companion.scanners.map(({ category }) => category)])];
  const stray = settings.EXA_UNATTENDED_CATEGORIES.find((category) => !categories.includes(category));
  if (stray) {
    const remedy = didYouMean(stray, categories, `The categories are ${listOf(categories.sort())}.`);
    throw new ExaError({
      code: 'invalid_setting',
      message: `EXA_UNATTENDED_CATEGORIES names ${stray}, which is no category.`,
      remedy,
    });
  }
  const { limits, ...options } = optionsFrom(settings);
  const monitor = createMonitor({
    ...{ ...options, executor, openDatabase, admins, now },
    // What breaks a baseline, a budget or an objective, which are audited when they are set.
    auditedScanners: ['drift', 'budget', 'slo_burn', 'model_slo'],
    trustLevel: settings.EXA_TRUST_LEVEL,
    limits: { ...limits, retentionDays: settings.EXA_RETENTION_DAYS },
    ports: {
      answers,
      handlerOf: (finding, call) => plans().runOn(finding, call),
      planner: {
        start: (incident, call) => plans().unasked.start(incident, call),
        runFor: (incident, call) => plans().unasked.runFor(incident, call),
        awaits: (action) => plans().unasked.awaits(action),
      },
      follow: (call) => followScan(kubernetes, companion, call),
      look: (namespace, call) => scanAll(kubernetes, companion, { namespace }, call),
      background: (finding, call) => backgroundOf(kubernetes, finding, call),
      forecast: (finding, call) => forecastFix(kubernetes, finding, call),
      investigate: (inquiry, call) => agent.investigate(inquiry, call, executor()),
      remember: (findings, { tenant }) => incidents.noteFindings(tenant, findings, new Date()),
    },
  });
  const { run, once } = settings.EXA_START_PLANS ? drivingPlans(monitor, plans) : monitor;
  const obstacle = obstacleTo(parts);
  const starting =
    <Options, Result>(start: (options: Options) => Promise<Result>) =>
    (given: Options): Promise<Result> => {
      parts.warn();
      return obstacle ? Promise.reject(obstacle) : start(given);
    };
  return {
    ...monitor,
    run: starting(run),
    once: (given) => starting(once)(given),
    canWatch: !obstacle,
  };
}
