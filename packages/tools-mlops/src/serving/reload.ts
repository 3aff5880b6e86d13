import { isDeepStrictEqual } from 'node:util';
import { defineWrite, ExaError, groupBy, listOf, type Operation } from '@exaops/core';
import type { Check } from '@exaops/safety';
import { worstOf } from '@exaops/tools-k8s/internal';
import { z } from 'zod';
import { modelField } from '../fields.ts';
import type { Mlops } from '../mlops.ts';
import { noting } from '../partial.ts';
import { findModel, modelsNamed, versionAt } from '../registry/models.ts';
import { segment } from '../services/service.ts';
import { ServiceError } from '../services/service-error.ts';
import type { Signal } from '../services/wire.ts';
import { attempt, type Write } from '../writes/service-contract.ts';
import { expectedOf } from './expected.ts';
import { sampleRow } from './features.ts';
import { placeFields } from './fields.ts';
import { isServer, lackOfAdminToken, onePlace, requireServed } from './find-served.ts';
import { withEndpoint } from './infer.ts';
import { modelSegment } from './model-path.ts';
import type { ModelServer } from './model-server.ts';
import { defaultOf, isKServe, placeOfServed, type Served, versionText } from './served.ts';
import { LIVE } from './site-traffic.ts';
import { ALLOW_LOADING, isLoadingForbidden } from './triton.ts';

const input = z.object({
  model: modelField.optional().describe("The model. Default: all of a site's, or a server's only one."),
  server: placeFields.server,
});

/** What one name, or one alias of it, serves now and should serve afterwards. */
interface Slot {
  name: string;
  alias: string | null;
  /** Highest first, which is the one that a plain request gets. */
  serving: Array<string | null>;
  expected: string | null;
}

interface Reload {
  url: string;
  /** Absent for all. */
  name: string | undefined;
  path: string;
  slots: Slot[];
}

/** Each replica of a site's app catches up by itself. One that cannot load a version answers 200 and keeps the old. */
const CATCH_UP_MS = 90_000;

const CATCHING_UP = `Its replicas have ${CATCH_UP_MS / 1000} seconds to load that.`;
const CANNOT_LOAD = "The app keeps the old version if it cannot load the new one: see the app's log.";

const OWN_REPOSITORY =
  'The server loads what is in its own model repository, which Exa cannot see. The new version must be there.';

const labelOf = ({ name, alias }: Slot): string => (alias ? `${name}@${alias}` : name);
const versionsText = (versions: Array<string | null>): string =>
  listOf(versions.map((each) => versionText(each ?? undefined))) || 'nothing';
const fills =
  (slot: Pick<Slot, 'name' | 'alias'>) =>
  (served: Served): boolean =>
    served.name === slot.name && (served.alias ?? null) === slot.alias;

function refusalOf(served: Served): ExaError | undefined {
  const message = `${placeOfServed(served)} cannot reload a model.`;
  if (isKServe(served))
    return new ExaError({ code: 'conflict', message, remedy: 'Roll the version out with serve deploy.' });
  if (served.protocol !== 'mlflow') return undefined;
  return new ExaError({
    code: 'conflict',
    message,
    remedy: "Restart it: MLflow's scoring server resolves its alias only at its start.",
  });
}

function reloadContract(mlops: Mlops): Write<z.output<typeof input>, Reload> {
  const serverAt = (url: string): ModelServer =>
    mlops.servers.find(({ service }) => service.url === url) as ModelServer;

  /** A site's app also loads a model that the registry has gained. */
  async function awaitedSlot(name: string, signal: Signal): Promise<Slot | undefined> {
    const model = mlops.ray.isConfigured && mlops.mlflow.isConfigured && (await findModel(mlops, name, signal));
    const expected = model && versionAt(model, LIVE);
    return expected ? { name: model.name, alias: LIVE, serving: [], expected } : undefined;
  }

  async function placeFor(
    wanted: z.output<typeof input>,
    signal: Signal,
  ): Promise<Pick<Served, 'url' | 'protocol' | 'name'>> {
    const all = await requireServed(mlops, { ...wanted, signal }).catch(async (error) => {
      const isAtSite = !wanted.server || isServer(mlops.ray.url, wanted.server);
      const isUnserved = ExaError.isInstance(error) && ['not_found', 'not_configured'].includes(error.code);
      const awaited = isUnserved && wanted.model && isAtSite && (await awaitedSlot(wanted.model, signal));
      if (!awaited) throw error;
      return awaited;
    });
    if (!Array.isArray(all)) return { url: mlops.ray.url, protocol: 'ray', name: all.name };
    const [first, ...others] = all.filter((served) => !refusalOf(served));
    if (!first) throw refusalOf(all[0]);
    const place = onePlace([first, ...others]);
    if ((place.protocol !== 'ray' || wanted.model) && others.some((other) => other.name !== place.name))
      throw new ExaError({
        code: 'invalid_input',
        message: `${place.url} serves several models.`,
        remedy: 'Name one.',
      });
    return place;
  }

  async function slotsOf({ url, name }: Pick<Reload, 'url' | 'name'>, signal: Signal): Promise<Slot[]> {
    const all = (await serverAt(url).list(signal)).filter((served) => !name || served.name === name);
    const awaited = name && all.length === 0 && url === mlops.ray.url && (await awaitedSlot(name, signal));
    if (awaited) return [awaited];
    const groups = [...groupBy(all, (served) => JSON.stringify([served.name, served.alias]))];
    const modelOf = await modelsNamed(mlops, [...new Set(all.map((served) => served.name))], signal);
    return groups
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([, group]) => {
        const [first] = group;
        const model = modelOf(first.name);
        const serving = group.flatMap(({ state, version }) => (state === 'ready' ? (version ?? null) : []));
        return {
          name: first.name,
          alias: first.alias ?? null,
          serving: serving.sort((a, b) => Number(b) - Number(a)),
          expected: (model && expectedOf(mlops, first, model)?.version) ?? null,
        };
      });
  }

  async function check(slot: Slot, all: readonly Served[], isLate: boolean, signal: Signal): Promise<Check> {
    const [label, own] = [labelOf(slot), all.filter(fills(slot))];
    const served = defaultOf(own);
    if (own.some(({ state }) => state === 'progressing'))
      return { outcome: 'waiting', evidence: `${label} is still loading.` };
    const isAwaited = own.length === 0 && slot.serving.length === 0 && slot.alias && !isLate;
    if (!served)
      return {
        outcome: isAwaited ? 'waiting' : 'failed',
        evidence: `${label} is not served. ${own[0]?.detail ?? ''}`.trim(),
      };
    // A made-up input may well be refused, and then the server's list has to do.
    const reply = await withEndpoint(mlops, { served, signal }, ({ columns, infer }) =>
      infer([sampleRow(columns)]),
    ).catch(noting([]));
    const version = reply?.version ?? served.version;
    const evidence = reply?.version
      ? `${label} answers as v${version}.`
      : `${label} is ready, at version ${version ?? 'unknown'}.`;
    if (!version)
      return { outcome: 'unknown', evidence: `${label} is ready, but its server does not say which version it is.` };
    if (!slot.expected || version === slot.expected) return { outcome: 'met', evidence };
    return served.protocol === 'ray'
      ? {
          outcome: isLate ? 'failed' : 'waiting',
          evidence: `${evidence} The registry says v${slot.expected}. ${isLate ? CANNOT_LOAD : CATCHING_UP}`,
        }
      : {
          outcome: 'failed',
          evidence: `${evidence} The registry says v${slot.expected}: make that the highest in the server's model repository.`,
        };
  }

  return {
    tier: 'B',
    reaches: ({ id }) => mlops.servers.some(({ service }) => service.target.id === id),
    async plan(wanted, { signal }) {
      const { url = '', protocol, name: only } = await placeFor(wanted, signal);
      const name = protocol === 'ray' && !wanted.model ? undefined : only;
      const path =
        protocol === 'ray'
          ? `/reload${name ? `/${segment(name)}` : ''}`
          : `/v2/repository/models/${modelSegment(only)}/load`;
      const slots = await slotsOf({ url, name }, signal);
      const moving = slots.filter(({ serving, expected }) => expected && serving[0] !== expected);
      return {
        change: { url, name, path, slots },
        state: slots,
        target: serverAt(url).service.target,
        scopes: [],
        preview: {
          summary: `Reload ${name ?? 'every model'}`,
          diff: moving.map((slot) => ({
            path: labelOf(slot),
            before: versionsText(slot.serving.slice(0, 1)),
            after: `v${slot.expected}`,
          })),
          impact: [
            moving.length > 0
              ? 'Requests go to the new version as soon as it has loaded.'
              : 'No version is known to change.',
            ...(moving.length > 0 && protocol !== 'ray' ? [OWN_REPOSITORY] : []),
            ...(name ? [] : ['The app also loads the models that the registry has gained, which is not verified.']),
          ],
          warnings: [
            ...slots
              .filter(({ serving }) => serving.includes(null))
              .map((slot) => `The server does not say which version ${labelOf(slot)} is, so this cannot be verified.`),
            ...(protocol === 'ray' ? lackOfAdminToken(mlops) : []),
          ],
        },
      };
    },
    observe: (reload, { signal }) => slotsOf(reload, signal),
    act: (reload) =>
      attempt(async () => {
        try {
          await serverAt(reload.url).service.send({ method: 'POST', path: reload.path, body: {} });
          return { outcome: 'done' };
        } catch (error) {
          if (isLoadingForbidden(error)) return { outcome: 'refused', detail: `${error.message} ${ALLOW_LOADING}` };
          // A model that cannot load is a 500, after which the old one goes on.
          if (!(error instanceof ServiceError && error.status === 500)) throw error;
          const isAsBefore = isDeepStrictEqual(await slotsOf(reload, undefined), reload.slots);
          return { outcome: isAsBefore ? 'refused' : 'done', detail: `${error.message} ${error.remedy}` };
        }
      }),
    async verify({ url, slots }, { signal }, { actedAt = '' }) {
      const isLate = mlops.now() - Date.parse(actedAt) > CATCH_UP_MS;
      const all = await serverAt(url).list(signal);
      const checks: Check[] = [];
      for (const slot of slots) checks.push(await check(slot, all, isLate, signal));
      return worstOf(checks);
    },
  };
}

export const reload = (mlops: Mlops): Operation =>
  defineWrite({
    name: 'serve_reload',
    description: 'Make a model server load the version that the registry now names.',
    isBacked: mlops.servers.length > 0,
    input,
    cli: { words: ['serve', 'reload'], args: ['model'] },
    http: { method: 'POST', path: '/serve/reload' },
    contract: reloadContract(mlops),
  });
