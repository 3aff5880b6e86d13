/** A POST if there is a body, or else a GET. A refusal rejects, with its status and text. */
// biome-ignore lint/suspicious/noExplicitAny: a test reads whatever the server sends
export type JsonApi = <Reply = any>(path: string, body?: unknown, method?: string) => Promise<Reply>;

export function jsonApi(baseUrl: string, headers: Record<string, string> = {}): JsonApi {
  return async (path, body, method = body === undefined ? 'GET' : 'POST') => {
    const reply = await fetch(`${baseUrl}/${path.replace(/^\//, '')}`, {
      method,
      headers: { 'content-type': 'application/json', ...headers },
      body: toJson(body),
    });
    const text = await reply.text();
    if (!reply.ok) throw new Error(`${method} ${reply.url} answered ${reply.status}: ${text}`);
    return text ? JSON.parse(text) : undefined;
  };
}

// JSON would turn NaN and the infinities into null. MLflow and Python read them from text.
const toJson = (body: unknown) =>
  JSON.stringify(body, (_key, value) => (typeof value === 'number' && !Number.isFinite(value) ? String(value) : value));
