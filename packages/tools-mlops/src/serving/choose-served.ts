import { ExaError, listOf } from '@exaops/core';
import type { Mlops } from '../mlops.ts';
import { folded, liveAlias, modelIfQuick, requireModel, versionNamed, versionNumber } from '../registry/models.ts';
import { requireServed, type Wanted } from './find-served.ts';
import { defaultOf, isKServe, placeOfServed, placesOf, type Served, versionText } from './served.ts';

async function numberOf(
  mlops: Mlops,
  name: string,
  typed: string | undefined,
  signal: Wanted['signal'],
): Promise<string | undefined> {
  const number = versionNumber(typed ?? '');
  if (number || !mlops.mlflow.isConfigured) return number ?? typed;
  if (typed) return versionNamed(await requireModel(mlops, name, signal), typed);
  const model = await modelIfQuick(mlops, name, signal);
  return model && liveAlias(mlops, model)?.version;
}

/** A server goes on listing a version that failed or was unloaded, while another one answers there. */
const isBeside =
  (versions: readonly Served[]) =>
  (served: Served): boolean =>
    !isKServe(served) && placesOf(versions).includes(placeOfServed(served));

/** What a request for a model should go to: the version or alias that was named, or else what is live. */
export async function chooseServed(
  mlops: Mlops,
  { version: typed, ...wanted }: Wanted & { version?: string | undefined },
): Promise<{ served: Served; isOneOfSeveral: boolean }> {
  const all = await requireServed(mlops, wanted);
  const following = (aliases: readonly string[]): Served[] =>
    all.filter(({ alias }) => alias && aliases.map(folded).includes(folded(alias)));
  let matches = following(typed ? [typed] : mlops.settings.EXA_LIVE_ALIASES);
  if (matches.length === 0) {
    const number = await numberOf(mlops, all[0].model ?? all[0].name, typed, wanted.signal);
    matches = all.filter(({ version }) => version === number);
    if (matches.length === 0 && !typed) matches = all;
    else if (!typed && !defaultOf(matches)) matches = [...matches, ...all.filter(isBeside(matches))];
  }
  const served = defaultOf(matches) ?? matches[0];
  if (!served)
    throw new ExaError({
      code: 'not_found',
      message: `${typed} of ${all[0].model ?? all[0].name} is not served.`,
      remedy: `What is: ${listOf(all.slice(0, 10).map(({ version, alias }) => `${versionText(version)}${alias ? ` (${alias})` : ''}`))}.`,
    });
  const neighbours = all.filter((other) => other !== served && placeOfServed(other) === placeOfServed(served));
  if (!isKServe(served)) return { served, isOneOfSeveral: neighbours.length > 0 };
  if (neighbours.every(({ percent, state }) => percent === 0 || state !== 'ready'))
    return { served, isOneOfSeveral: false };
  if (!typed) return { served: { ...served, version: undefined }, isOneOfSeveral: false };
  throw new ExaError({
    code: 'conflict',
    message: `${placeOfServed(served)} splits its traffic, so a request cannot choose its version.`,
    remedy: 'Leave out the version.',
  });
}
