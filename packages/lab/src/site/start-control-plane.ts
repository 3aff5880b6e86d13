import { randomUUID } from 'node:crypto';
import { type Modelzoo, modelzooRoutes } from './modelzoo.ts';
import { type Double, demand, type Routes, type SiteRequest, serveRoutes, utcNow } from './serve-routes.ts';

export interface ControlPlaneOptions {
  /** Each with its datasets. Default: `JPCP` with two, and `MCBound` with one. */
  models?: Record<string, string[]>;
  /** What `/meta` answers for a model, in place of the usual record. */
  meta?: Record<string, object>;
}

interface Approval {
  id: string;
  model_id: string;
  status: string;
  commit_sha: string;
  prefect_run_id: string | null;
  reject_reason: unknown;
}

interface Command {
  command_id: string;
  state: string;
  result: { flow_run_id: string } | null;
  last_error: string | null;
  /** These two are not sent. */
  key: unknown;
  body: Record<string, unknown>;
}

interface State {
  /** Prefect's type of state for each run, by its id. */
  runs: Map<string, string>;
  /** The type that new runs have. Default: `RUNNING`. */
  startsAs: string;
  /** While it is set, an approval is answered with 502, and a command dies after two looks at it. */
  isPrefectDown: boolean;
  /** Newest first. */
  approvals: Approval[];
  modelzoo: Modelzoo;
}

export interface ControlPlane extends Double {
  env: { CONTROL_PLANE_URL: string; CONTROL_PLANE_TOKEN: string };
  /** For a test to read and change. */
  state: State;
  /** What CI does after a push. Gives the approval's id. */
  requestChange(model: string, commit: string): string;
}

const MODELS = { JPCP: ['PM100Dataset', 'FDataDataset'], MCBound: ['FDataDataset'] };
const ENDINGS = ['COMPLETED', 'FAILED', 'CANCELLED', 'CRASHED'];

function dispatch(state: State): string {
  const id = randomUUID();
  state.runs.set(id, state.startsAs);
  return id;
}

function retrainRoutes(state: State, models: Record<string, string[]>): Routes {
  const commands: Command[] = [];
  const view = ({ key: _key, body: _body, ...command }: Command): object => ({
    ...command,
    kind: 'retrain',
    status_url: `/v1/commands/${command.command_id}`,
  });
  const isActive = ({ state: own, result }: Command): boolean =>
    result ? !ENDINGS.includes(state.runs.get(result.flow_run_id) ?? '') : own !== 'dead';

  return {
    'POST /v1/retrain'({ body, headers }) {
      const [model, dataset, key] = [String(body.model_name), String(body.dataset_name), headers['idempotency-key']];
      demand(models[model], 400, `Unknown model '${model}'.`);
      demand(models[model].includes(dataset), 400, `Dataset '${dataset}' not supported by ${model}.`);
      const earlier = commands.find((command) => key && command.key === key);
      if (earlier) {
        demand(
          JSON.stringify(earlier.body) === JSON.stringify(body),
          409,
          'Idempotency-Key was already used for different input',
        );
        return view(earlier);
      }
      const rival = commands.find(
        (each) => each.body.model_name === model && each.body.dataset_name === dataset && isActive(each),
      );
      demand(!rival, 409, `A retrain of ${model} on ${dataset} is already in progress (command ${rival?.command_id})`);
      const command_id = `v1:retrain:${randomUUID().replaceAll('-', '')}`;
      const command = { command_id, state: 'pending', result: null, last_error: null, key, body };
      commands.unshift(command);
      return view(command);
    },
    'GET /v1/commands': ({ query }) => ({
      items: commands.slice(0, Number(query.get('limit') ?? 50)).map(view),
      next_cursor: null,
    }),
    // A look stands for the time in which the server's worker makes an attempt.
    'GET /v1/commands/*'(_request, id) {
      const command = commands.find(({ command_id }) => command_id === id);
      demand(command, 404, `No command '${id}'`);
      if (command.state !== 'pending' && command.state !== 'failed') return view(command);
      const failure = { state: command.state === 'pending' ? 'failed' : 'dead', last_error: 'Prefect is unreachable' };
      return view(
        Object.assign(
          command,
          state.isPrefectDown ? failure : { state: 'succeeded', result: { flow_run_id: dispatch(state) } },
        ),
      );
    },
    'GET /v1/runs/*'(_request, id) {
      const type = state.runs.get(id);
      demand(type, 404, 'Flow run not found');
      const name = type.charAt(0) + type.slice(1).toLowerCase();
      return { flow_run_id: id, state_type: type, state_name: name, is_terminal: ENDINGS.includes(type) };
    },
  };
}

function approvalRoutes(state: State): Routes {
  function pending(model: string): Approval {
    const approval = state.approvals.find(({ model_id, status }) => model_id === model && status === 'pending');
    demand(approval, 404, `No pending approval found for model '${model}'`);
    return approval;
  }
  return {
    'GET /v1/approvals': ({ query }) =>
      state.approvals.filter(({ status }) => status === (query.get('status') ?? status)),
    'POST /v1/approvals/*/approve'(_request, model_id) {
      const approval = pending(model_id);
      demand(!state.isPrefectDown, 502, 'Prefect is unreachable');
      const flow_run_id = dispatch(state);
      Object.assign(approval, { status: 'approved', prefect_run_id: flow_run_id });
      return { model_id, flow_run_id, status_url: `/retrain/${flow_run_id}` };
    },
    'POST /v1/approvals/*/reject'({ body }, model_id) {
      Object.assign(pending(model_id), { status: 'rejected', reject_reason: body.reason });
      return { model_id, status: 'rejected' };
    },
  };
}

/** A double of the `/v1` API of an ExaMLOps site's control plane. Nothing is trained. */
export async function startControlPlane(options: ControlPlaneOptions = {}): Promise<ControlPlane> {
  const models: Record<string, string[]> = options.models ?? MODELS;
  const token = randomUUID();
  const modelzoo = { config: { auto_retrain: false, poll_interval_seconds: 300, watch_branch: 'main' } };
  const state: State = { runs: new Map(), startsAs: 'RUNNING', isPrefectDown: false, approvals: [], modelzoo };

  function metaOf(_request: SiteRequest, name: string): object {
    demand(models[name], 404, `Unknown model '${name}'`);
    return (
      options.meta?.[name] ?? {
        name,
        task_type: 'regression',
        estimator_class: 'RandomForestRegressor',
        supported_datasets: models[name],
        input_schema: { embedding: 'list[float]' },
        output_schema: { power: 'float' },
        promotion: { metric: 'rmse', threshold: 100, direction: 'lower_is_better' },
        hyperparameters: { n_jobs: -1 },
      }
    );
  }

  const double = await serveRoutes({
    hasProblems: true,
    accepting: ['POST /v1/retrain'],
    admit: ({ headers }) => demand(headers.authorization === `Bearer ${token}`, 401, 'Invalid or missing token'),
    routes: {
      'GET /readyz': () => ({ status: 'ready' }),
      'GET /v1/models': () => Object.entries(models).map(([model_name, datasets]) => ({ model_name, datasets })),
      'GET /v1/models/*/meta': metaOf,
      'GET /v1/models/*/readme': (_request, name) => ({ text: `# ${name}\n`, sha: '0' }),
      ...retrainRoutes(state, models),
      ...approvalRoutes(state),
      ...modelzooRoutes(modelzoo, Object.keys(models)),
    },
  });

  return {
    ...double,
    env: { CONTROL_PLANE_URL: double.url, CONTROL_PLANE_TOKEN: token },
    state,
    requestChange(model_id, commit_sha) {
      const request = {
        commit_msg: `Tune ${model_id}`,
        changed_files: [`models/${model_id}.py`],
        requested_by: 'ci',
        requested_at: utcNow(),
      };
      const undecided = { status: 'pending', prefect_run_id: null, reject_reason: null, resolved_by: null };
      const approval = { id: randomUUID(), model_id, commit_sha, ...request, ...undecided };
      state.approvals.unshift(approval);
      return approval.id;
    },
  };
}
