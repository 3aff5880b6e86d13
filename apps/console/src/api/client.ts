import { setConnection } from './connection.ts';
import { type Operations, ROUTES } from './operations.generated.ts';

export type Name = keyof Operations;
export type Input<Operation extends Name> = Operations[Operation]['input'];
export type Output<Operation extends Name> = Operations[Operation]['output'];

interface Details {
  code: string;
  message: string;
  remedy: string;
}

/** The server's own error, or the code `disconnected` if none came. */
export class ApiError extends Error {
  readonly code: string;
  readonly remedy: string;

  constructor({ code, message, remedy }: Details) {
    super(message);
    this.code = code;
    this.remedy = remedy;
  }
}

export function disconnected(): ApiError {
  setConnection('lost');
  const remedy = 'The console tries again by itself. If it lasts, check that exa server is running.';
  return new ApiError({ code: 'disconnected', message: 'The server does not answer.', remedy });
}

/** Gives a reply that is a success, and throws an `ApiError` for any other. */
export async function send(url: string, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(url, init).catch((error: unknown) => {
    throw init.signal?.aborted ? error : disconnected();
  });
  if (response.ok) return response;
  if (response.status === 401) {
    setConnection('signed-out');
    // The server's own words are for a program.
    throw new ApiError({ code: 'unauthorized', message: 'You are signed out.', remedy: 'Sign in again.' });
  }
  // A reply that is not Exa's is a proxy's, which could not reach it.
  const body: { error?: Details } = await response.json().catch(() => ({}));
  throw body.error?.remedy === undefined ? disconnected() : new ApiError(body.error);
}

export function request(name: Name, input: object, init: RequestInit = {}): Promise<Response> {
  const [method, route = ''] = ROUTES[name].split(' ');
  const fields = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
  const path = route.replace(/:(\w+)/g, (_part, field: string) => {
    const value = encodeURIComponent(String(fields.get(field)));
    fields.delete(field);
    return value;
  });
  if (method === 'GET') return send(`/api${path}?${new URLSearchParams([...fields])}`, init);
  const headers = { 'content-type': 'application/json', ...init.headers };
  return send(`/api${path}`, { ...init, method, headers, body: JSON.stringify(Object.fromEntries(fields)) });
}

/** Runs an operation on the server, with the rights of whoever is signed in. A write is only proposed. */
export async function call<Operation extends Name>(
  name: Operation,
  input: Input<Operation>,
  signal?: AbortSignal,
): Promise<Output<Operation>> {
  return (await request(name, input, { signal })).json();
}
