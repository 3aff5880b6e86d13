export type BuiltIn =
  | { of: 'cluster' }
  | { of: 'namespace'; namespace: string }
  | { of: 'workload'; namespace: string; kind: string; name: string }
  | { of: 'model'; model: string };

const PARTS = { cluster: [], namespace: ['namespace'], workload: ['namespace', 'kind', 'name'], model: ['model'] };

// Routers decode a percent sign each in their own way, so a tilde stands for it.
const escaped = (part: string): string => encodeURIComponent(part).replaceAll('~', '%7E').replaceAll('%', '~');

/** `cluster`, `namespace:shop`, `workload:shop:deployment:web` or `model:churn`. */
export function builtInId(subject: BuiltIn): string {
  const named: Record<string, string> = { ...subject, ...('kind' in subject && { kind: subject.kind.toLowerCase() }) };
  return [subject.of, ...PARTS[subject.of].map((part) => escaped(named[part] ?? ''))].join(':');
}

/** What a built-in view's id is about, and nothing for any other id. */
export function builtInOf(id: string): BuiltIn | undefined {
  const [of = '', ...parts] = id.split(':');
  const names = Object.hasOwn(PARTS, of) ? PARTS[of as BuiltIn['of']] : undefined;
  if (names?.length !== parts.length || parts.includes('')) return undefined;
  try {
    const values = parts.map((part) => decodeURIComponent(part.replaceAll('~', '%')));
    return { of, ...Object.fromEntries(names.map((name, at) => [name, values[at]])) } as BuiltIn;
  } catch {
    return undefined;
  }
}
