import type { Resource } from '../api/types.ts';

function withQuery(path: string, fields: Record<string, string | undefined>): string {
  const query = new URLSearchParams(Object.entries(fields).filter((entry): entry is [string, string] => !!entry[1]));
  return query.size > 0 ? `${path}?${query}` : path;
}

/** As operations take it: `deployment/shop`. */
export const nameOf = ({ kind, name }: Resource): string => `${kind.toLowerCase()}/${name}`;

const about = (resource: Resource): Record<string, string | undefined> => ({
  resource: nameOf(resource),
  namespace: resource.namespace,
});

const part = encodeURIComponent;

/** Where one area links to another. */
export const paths = {
  action: (id: string): string => `/actions/${part(id)}`,
  incident: (id: string): string => `/incidents/${part(id)}`,
  model: (name: string): string => withQuery('/models/show', { model: name }),
  resource: (resource: Resource): string =>
    resource.kind.toLowerCase() === 'model' ? paths.model(resource.name) : withQuery('/resource', about(resource)),
  topology: (resource: Resource): string => withQuery('/topology', about(resource)),
  dashboard: (id: string): string => `/dashboards/${part(id)}`,
  /** Fills the box, and sends nothing. */
  ask: (question: string, namespace?: string): string => withQuery('/chat', { ask: question, namespace }),
};
