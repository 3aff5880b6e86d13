import { type Routes, utcNow } from './serve-routes.ts';

export interface Modelzoo {
  config: { auto_retrain: boolean; poll_interval_seconds: number; watch_branch: string };
  /** The commit that the next sync finds. */
  head?: string;
  /** Why the repository cannot be reached. */
  error?: string | undefined;
}

export function modelzooRoutes(modelzoo: Modelzoo, models: readonly string[]): Routes {
  const events: Array<Record<string, unknown>> = [];
  return {
    'GET /v1/modelzoo/status': () => ({
      models: models.map((model_id) => ({
        model_id,
        status: events[0] ? 'stale' : 'unknown',
        latest_modelzoo_commit: events[0]?.commit_sha ?? null,
        last_retrain_commit: null,
        stale_since: events.at(-1)?.timestamp ?? null,
        retrain_triggered_at: null,
      })),
      last_event: events[0] ?? null,
    }),
    'GET /v1/modelzoo/events': ({ query }) => events.slice(0, Number(query.get('limit') ?? 50)),
    'GET /v1/modelzoo/config': () => modelzoo.config,
    // The server accepts `watch_branch`, and ignores it.
    'PUT /v1/modelzoo/config': ({ body: { watch_branch: _ignored, ...settings } }) =>
      Object.assign(modelzoo.config, settings),
    'POST /v1/modelzoo/sync'() {
      const { head: commit_sha, error, config } = modelzoo;
      if (error || commit_sha === events[0]?.commit_sha) return { new_commit: false, error };
      const push = { commit_sha, branch: config.watch_branch, pushed_by: 'ci', timestamp: utcNow(), source: 'poll' };
      events.unshift({ id: events.length + 1, ...push });
      return { new_commit: true, commit_sha, models_marked_stale: models.length };
    },
  };
}
