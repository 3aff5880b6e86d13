import type { Mlops } from '../mlops.ts';
import { aliasNamed, liveAlias, type RegisteredModel, versionAt } from '../registry/models.ts';
import type { Served } from './served.ts';

/** What the registry says a place should serve: the alias that it follows, or else the live one. */
export function expectedOf(
  mlops: Mlops,
  { alias: followed }: Served,
  model: RegisteredModel,
): { alias: string; version: string } | undefined {
  const alias = followed ? aliasNamed(model, followed) : liveAlias(mlops, model)?.alias;
  const version = alias && versionAt(model, alias);
  return alias && version ? { alias, version } : undefined;
}
