import {
  type Call,
  defineControl,
  defineRead,
  limitField,
  nameOf,
  type Operation,
  type ResourceRef,
} from '@exaops/core';
import { z } from 'zod';
import type { Metrics } from '../metrics.ts';
import { SHORT_FLAGS } from '../reads/fields.ts';
import { type Change, changeSchema, type Naming, namingSchema } from './input.ts';
import { judgeObjectives, type Standing, standingSchema, worstFirst } from './judge.ts';
import type { Keeper } from './keeper.ts';
import { objectKeeper } from './object-keeper.ts';
import { ownerIn } from './owner.ts';
import { describeTargets, presentStandings, targetsInLine } from './present.ts';
import { type Targets, targetsSchema } from './targets.ts';

export interface SloOptions {
  /** With `objectives`, which keeps those of objects. */
  metrics: Metrics;
  /** The namespace of an object that is named without one. Default: `default`. */
  namespace?(): Promise<string>;
  /** Keeps the objectives of models, which then share the commands. */
  models?: Keeper<string> | undefined;
}

const USUAL_LIMIT = 30;

const statusSchema = z.object({
  objectives: z.array(standingSchema.omit({ title: true, evidence: true })),
  total: z.int(),
});

/** `exa slo`, with `status`, `set` and `delete`. */
export function sloOperations({ metrics, namespace = async () => 'default', models }: SloOptions): Operation[] {
  const objects = objectKeeper(metrics);

  /** Does the same for an object or a model, whichever the input names. */
  async function forOwner<Result>(
    input: Partial<Change>,
    act: <Name>(keeper: Keeper<Name>, name: Name) => Promise<Result>,
  ): Promise<Result> {
    const owner = ownerIn(input, Boolean(models));
    if (typeof owner === 'string') return act(models as Keeper<string>, owner);
    return act<ResourceRef>(objects, { ...owner, namespace: owner.namespace ?? (await namespace()) });
  }

  async function status(
    { limit, ...naming }: Naming & { limit: number },
    call: Call,
  ): Promise<z.input<typeof statusSchema>> {
    const judge = ({ indicate }: Pick<Keeper<never>, 'indicate'>, all: Targets[]): Promise<Standing[]> =>
      judgeObjectives(metrics, all, indicate, call.signal);
    const isAsked = ({ resource }: Targets): boolean => !naming.namespace || resource?.namespace === naming.namespace;
    const kept = await Promise.all(
      [objects, ...(models ? [models] : [])].map(async (keeper) => ({ keeper, all: await keeper.list(call) })),
    );
    const standings =
      (naming.resource || naming.model) && kept.some(({ all }) => all.length > 0)
        ? await forOwner(naming, async (keeper, name) => judge(keeper, [await keeper.find(name, call)]))
        : (await Promise.all(kept.map(({ keeper, all }) => judge(keeper, all.filter(isAsked))))).flat();
    return { objectives: standings.sort(worstFirst).slice(0, limit), total: standings.length };
  }

  return [
    defineRead({
      name: 'slo',
      description: 'Keep objectives for services and models. Alone, it shows how all of them do.',
      // A model has slo_status.
      audience: 'people',
      input: z.object({}),
      output: statusSchema,
      cli: { words: ['slo'] },
      http: { method: 'GET', path: '/slo/all' },
      run: (_input, call) => status({ limit: USUAL_LIMIT }, call),
      present: presentStandings,
    }),
    defineRead({
      name: 'slo_status',
      description: 'Show the level, error budget and burn rates of each objective of services and models, or of one.',
      input: namingSchema.extend({
        namespace: namingSchema.shape.namespace.describe("Only this namespace. Default: all, or an object's context."),
        limit: limitField(USUAL_LIMIT),
      }),
      output: statusSchema,
      cli: { words: ['slo', 'status'], args: ['resource'], short: SHORT_FLAGS },
      http: { method: 'GET', path: '/slo' },
      run: status,
      present: presentStandings,
    }),
    defineControl({
      name: 'slo_set',
      description: 'Set the objectives of a service or a model. What is not given stays as it was.',
      input: changeSchema,
      output: targetsSchema,
      expectsMonitor: true,
      audit: (targets, { target }) => `Set the ${targetsInLine(targets, target.label)}`,
      cli: { words: ['slo', 'set'], args: ['resource'], short: SHORT_FLAGS },
      http: { method: 'POST', path: '/slo' },
      run: (change, call) => forOwner(change, (keeper, name) => keeper.set(name, change, call)),
      present(targets, style) {
        const { model, resource } = targets;
        const input = resource ? { resource: nameOf(resource), namespace: resource.namespace } : { model };
        const command = style.code(style.command({ operation: 'slo_status', input }));
        return `The ${describeTargets(targets, style)}\nSee how it does with: ${command}`;
      },
    }),
    defineControl({
      name: 'slo_delete',
      description: 'Delete the objectives of a service or a model.',
      input: namingSchema,
      output: targetsSchema,
      audit: (targets, { target }) => `Delete the ${targetsInLine(targets, target.label)}`,
      cli: { words: ['slo', 'delete'], args: ['resource'], short: SHORT_FLAGS },
      http: { method: 'POST', path: '/slo/delete' },
      run: (naming, call) => forOwner(naming, (keeper, name) => keeper.remove(name, call)),
      present: (targets, style) => `Deleted the ${describeTargets(targets, style)}`,
    }),
  ];
}
