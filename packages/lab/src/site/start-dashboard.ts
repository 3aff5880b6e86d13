import { randomUUID } from 'node:crypto';
import { jsonApi } from '../ml/json-api.ts';
import { type Double, demand, type Routes, serveRoutes } from './serve-routes.ts';

export interface DashboardOptions {
  /** The API of the Prefect whose deployments and runs it relays. Without it there are none. */
  prefectUrl?: string;
}

interface Container {
  display_name: string;
  status: string;
  health: string;
  startedAt: number;
  logs: string;
  /** Whether it exits as soon as it is started. */
  isBroken?: boolean;
}

interface State {
  /** By service: `dashboard`, `mlflow`, `orchestrator` and `ray-serving`, each up for three hours. */
  containers: Record<string, Container>;
  /** What scaffolds have written, by path. */
  files: Map<string, string>;
  hasDocker: boolean;
  hasCheckout: boolean;
  isPrefectDown: boolean;
}

export interface Dashboard extends Double {
  env: { DASHBOARD_URL: string; DASHBOARD_ADMIN_PASSWORD: string };
  /** For a test to read and change. */
  state: State;
  expireTokens(): void;
}

const SERVICES = { dashboard: 'Dashboard', mlflow: 'MLflow', orchestrator: 'Prefect', 'ray-serving': 'Ray Serve' };
const TASKS = ['performance_prediction', 'power_consumption_prediction', 'anomaly_detection'];
const LOGIN = 'POST /api/auth/login';
const MINUTE = 60_000;

function containerRoutes(state: State): Routes {
  function find(name: string): Container {
    demand(state.hasDocker, 503, 'Docker unavailable');
    const container = state.containers[name];
    demand(container, 404, `Container '${name}' not found`);
    return container;
  }
  function view(name: string): object {
    const { display_name, status, health, startedAt } = find(name);
    const minutes = Math.floor((Date.now() - startedAt) / MINUTE);
    const uptime = `${minutes >= 60 ? `${Math.floor(minutes / 60)}h ` : ''}${minutes % 60}m`;
    return {
      name,
      display_name,
      status,
      health,
      uptime: status === 'running' ? uptime : '',
      image: `examlops/${name}:latest`,
    };
  }
  function start(name: string): object {
    const container = find(name);
    Object.assign(container, { status: container.isBroken ? 'restarting' : 'running', startedAt: Date.now() });
    return view(name);
  }
  return {
    'GET /api/containers': () => ({ containers: Object.keys(state.containers).map(view) }),
    'GET /api/containers/*/logs': ({ query }, name) => ({
      logs: find(name)
        .logs.split(/(?<=\n)/)
        .slice(-Number(query.get('lines') ?? 100))
        .join(''),
    }),
    'POST /api/containers/*/start'(_request, name) {
      demand(find(name).status !== 'running', 409, 'Container already running');
      return start(name);
    },
    'POST /api/containers/*/stop'(_request, name) {
      demand(['running', 'restarting'].includes(find(name).status), 409, 'Container not running');
      find(name).status = 'exited';
      return view(name);
    },
    'POST /api/containers/*/restart'(_request, name) {
      if (name !== 'dashboard') return start(name);
      setTimeout(() => start(name), 1000).unref();
      return { status: 'restarting', reconnect_after_ms: 500 };
    },
  };
}

function scaffoldRoutes(state: State): Routes {
  const { files } = state;
  function render({ name, task, task_type }: Record<string, unknown>): Record<string, string> {
    demand(
      TASKS.includes(String(task)),
      422,
      `argument --task: invalid choice: '${task}' (choose from ${TASKS.join(', ')})`,
    );
    const lower = String(name).toLowerCase();
    return {
      [`modelzoo/${task}/${lower}/${lower}_model.py`]: `class ${name}:\n    pass\n`,
      [`pipelines/models/${lower}.yaml`]: `name: ${name}\ntask_type: ${task_type}\nuuid: ${randomUUID()}\n`,
    };
  }
  return {
    'POST /api/scaffold/preview': ({ body }) => render(body),
    'POST /api/scaffold/create'({ body }) {
      demand(state.hasCheckout, 503, 'REPO_ROOT not set');
      const rendered = Object.entries(render(body));
      for (const [path, content] of rendered) {
        demand(
          body.force || !files.has(path),
          422,
          `FileExistsError: ${path} already exists (pass --force to overwrite)`,
        );
        files.set(path, content);
      }
      return { message: rendered.map(([path]) => `  + ${path}`).join('\n') };
    },
  };
}

/** A double of an ExaMLOps site's dashboard. No container runs, and no file is written. */
export async function startDashboard({ prefectUrl }: DashboardOptions = {}): Promise<Dashboard> {
  const password = randomUUID();
  const tokens = new Set<string>();
  const logins: number[] = [];
  const up = { status: 'running', health: 'healthy', startedAt: Date.now() - 180 * MINUTE, logs: '' };
  const containers = Object.entries(SERVICES).map(([name, display_name]) => [name, { display_name, ...up }]);
  const state: State = {
    containers: Object.fromEntries(containers),
    files: new Map(),
    hasDocker: true,
    hasCheckout: true,
    isPrefectDown: false,
  };

  async function relay(kind: string, body: object): Promise<unknown> {
    demand(!state.isPrefectDown, 502, 'Prefect is unreachable');
    return prefectUrl ? jsonApi(prefectUrl)(`${kind}/filter`, body) : [];
  }

  const double = await serveRoutes({
    admit: ({ line, headers: { authorization = '' } }) =>
      demand(line === LOGIN || tokens.has(authorization), 401, 'Invalid or expired token'),
    routes: {
      [LOGIN]({ body }) {
        logins.push(Date.now());
        demand(logins.filter((at) => at > Date.now() - MINUTE).length <= 10, 429, 'Too many login attempts');
        demand(body.password === password, 401, 'Invalid password');
        const token = randomUUID();
        tokens.add(`Bearer ${token}`);
        return { token, role: 'admin', expires_at: new Date(Date.now() + 60 * MINUTE).toISOString() };
      },
      'GET /api/pipelines/deployments': () => relay('deployments', {}),
      'GET /api/pipelines/runs': ({ query }) =>
        relay('flow_runs', { limit: Number(query.get('limit') ?? 20), sort: 'EXPECTED_START_TIME_DESC' }),
      ...containerRoutes(state),
      ...scaffoldRoutes(state),
    },
  });
  const env = { DASHBOARD_URL: double.url, DASHBOARD_ADMIN_PASSWORD: password };
  return { ...double, env, state, expireTokens: () => tokens.clear() };
}
