/** Sends a request as a caller, who is a set of headers. */
export async function send({ url }, headers, method, path, input = {}) {
  const query = method === 'GET' ? `?${new URLSearchParams(input)}` : '';
  const body = method === 'GET' ? undefined : JSON.stringify(input);
  const response = await fetch(`${url}${path}${query}`, { method, headers, body, redirect: 'manual' });
  const text = await response.text();
  const isJson = response.headers.get('content-type')?.includes('json');
  return { status: response.status, text, json: isJson ? JSON.parse(text) : undefined };
}

/** Calls an operation by its route. */
export function callerOf(exa, server, headers) {
  return (name, input = {}) => {
    const { method, path } = exa.executor.operation(name).http;
    const rest = { ...input };
    const filled = path.replace(/:(\w+)/g, (_all, field) => {
      delete rest[field];
      return encodeURIComponent(input[field] ?? 'none');
    });
    return send(server, headers, method, `/api${filled}`, rest);
  };
}

/** Calls each operation with as much of each guess as it takes, and gives the replies. */
export async function walk(call, operations, guesses) {
  const replies = [];
  for (const { name, input } of operations) {
    const inputs = guesses.map((guess) =>
      JSON.stringify(Object.fromEntries(Object.entries(guess).filter(([field]) => field in input.shape))),
    );
    for (const given of new Set(inputs)) replies.push({ name, given, ...(await call(name, JSON.parse(given))) });
  }
  return replies;
}

/** The operations whose reply holds a word that their input did not. */
export function telling(replies, words) {
  const tells = ({ text, given }) => words.some((word) => text.includes(word) && !given.includes(word));
  return [...new Set(replies.filter(tells).map(({ name }) => name))];
}
