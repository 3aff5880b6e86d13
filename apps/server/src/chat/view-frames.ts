import type { Actor, Answer } from '@exaops/runtime';
import type { View, ViewVersion } from '@exaops/views/spec';
import type { Frame } from '../sockets/line.ts';

/** `view_spec` for each view that a turn has made, and `view_updated` for each that it has changed. Opening one is neither. */
export async function viewFrames({ run }: Actor, { views }: Answer, beganAt: string): Promise<Frame[]> {
  const frames: Frame[] = [];
  for (const { id } of views) {
    const read = (operation: string): Promise<unknown> => run(operation, { view: id }, { origin: 'http' });
    const found = await read('views_get').catch((error) => {
      // The same turn may have deleted it.
      if (error.code !== 'not_found') throw error;
    });
    const { view } = (found ?? {}) as { view?: View };
    if (view?.access !== 'own' || (view.savedAt ?? '') < beganAt) continue;
    const { versions } = (await read('views_versions')) as { versions: ViewVersion[] };
    const spec = { id, title: view.title, description: '', layout: view.widgets, generatedAt: Date.now() };
    frames.push(
      versions.some(({ version, savedAt }) => version === 1 && savedAt >= beganAt)
        ? { type: 'view_spec', spec, exa: view }
        : { type: 'view_updated', viewId: id, exa: view },
    );
  }
  return frames;
}
