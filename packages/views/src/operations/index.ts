import { type Operation, once, withAccess } from '@exaops/core';
import type { ViewsOptions } from '../options.ts';
import { editOperations } from './edit.ts';
import { keepOperations } from './keep.ts';
import type { Load } from './load.ts';
import { lookOperations } from './look.ts';

/** Every operation on views, for an executor. What they do is loaded when the first one runs. */
export function viewsOperations(options: ViewsOptions): Operation[] {
  const loadClass = once(() => import('../views.ts'));
  const load: Load = async (call, executor) => new (await loadClass()).Views(options, { call, executor });
  // A view holds no data, and each source is authorised by itself, so even a key that is kept to namespaces may look.
  return withAccess({ reach: 'reviewed' }, [...lookOperations(load), ...editOperations(load), ...keepOperations(load)]);
}
