import { didYouMean, listOf, type OperationSpec } from '@exaops/core';
import { isNoPosition } from './inputs.ts';
import { isChange, type Phase, type Plan } from './plan.ts';
import { pathOf } from './references.ts';

/** What a plan may name. */
export interface Known {
  skills: readonly string[];
  /** Those that are open to a model, since a model may write a plan. */
  operations: ReadonlyMap<string, Pick<OperationSpec, 'effect' | 'input'>>;
  incidentTypes?: readonly string[] | undefined;
}

export interface Problem {
  path: PropertyKey[];
  message: string;
}

type Field = OperationSpec['input']['properties'][string];

const ROOTS = ['resource', 'name', 'namespace', 'finding', 'inputs', 'phases'];

/** The phases that a phase waits for. A branch waits for the phase that chooses it. */
export function dependenciesOf({ phases }: Plan, { id, depends_on }: Phase): string[] {
  const choosers = phases.filter(({ branches }) => Object.values(branches).flat().includes(id));
  return [...new Set([...depends_on, ...choosers.map((phase) => phase.id)])];
}

/** Each phase that it waits for, however indirectly, with the way there. */
function ancestorsOf(plan: Plan, phase: Phase): Map<string, string[]> {
  const ways = new Map(dependenciesOf(plan, phase).map((id) => [id, [phase.id, id]]));
  for (const [id, way] of ways)
    for (const each of plan.phases.filter((other) => other.id === id).flatMap((other) => dependenciesOf(plan, other)))
      if (!ways.has(each)) ways.set(each, [...way, each]);
  return ways;
}

const unknown = (what: string, name: string, known: readonly string[]): string =>
  `There is no ${what} ${JSON.stringify(name)}. ${didYouMean(name, known, known.length > 0 && known.length <= 20 ? `Choose from ${listOf(known)}.` : '')}`.trim();

function problemOfReference(
  plan: Plan,
  ancestors: ReadonlyMap<string, unknown>,
  [root = '', name = '', field = '']: string[],
): string | undefined {
  if (!ROOTS.includes(root))
    return unknown(
      'value',
      `$${root}`,
      ROOTS.map((each) => `$${each}`),
    );
  if (root === 'inputs' && !Object.hasOwn(plan.inputs, name)) return unknown('input', name, Object.keys(plan.inputs));
  if (root !== 'phases') return undefined;
  const source = plan.phases.find(({ id }) => id === name && ancestors.has(id));
  if (!source) return `It does not depend on a phase ${JSON.stringify(name)}. Add that to depends_on.`;
  const fields = [...source.produces, ...(isChange(source) ? ['result'] : [])];
  return fields.includes(field) ? undefined : unknown(`field of ${name} named`, field, fields);
}

function problemOfLiteral(value: unknown, { type, enum: choices }: Field = {}): string | undefined {
  const text = String(value);
  if (ROOTS.some((root) => text.includes(`$${root}`)))
    return 'A reference must be the whole value. $resource is KIND/NAME.';
  if ((type === 'integer' || type === 'number') && !/^-?\d+(\.\d+)?$/.test(text)) return 'It must be a number.';
  if (type === 'boolean' && text !== 'true' && text !== 'false') return 'It must be true or false.';
  return choices && !choices.includes(text) ? unknown('value', text, choices) : undefined;
}

function problemOfDefault(
  { defaults }: Plan,
  [root, name = '']: string[],
  field: Field | undefined,
): string | undefined {
  const value = root === 'inputs' ? defaults?.[name] : undefined;
  const problem = value === undefined ? undefined : problemOfLiteral(value, field);
  return problem && `The default of ${name} does not fit here. ${problem}`;
}

function* problemsOfPhase(plan: Plan, phase: Phase, known: Known): Generator<Problem> {
  const ids = plan.phases.map(({ id }) => id);
  const { id, skill_name, produces, reads, change, branches, branch_on } = phase;
  const ancestors = ancestorsOf(plan, phase);
  if (plan.phases.find((other) => other.id === id) !== phase)
    yield { path: ['id'], message: `Two phases have the id ${id}.` };
  if (!known.skills.includes(skill_name))
    yield { path: ['skill_name'], message: unknown('skill', skill_name, known.skills) };

  const named: Array<[PropertyKey[], string[]]> = [
    [['depends_on'], phase.depends_on],
    [['parallel_with'], phase.parallel_with],
    ...Object.entries(branches).map(([value, chosen]): [PropertyKey[], string[]] => [['branches', value], chosen]),
  ];
  for (const [path, names] of named)
    for (const [at, name] of names.entries())
      if (!ids.includes(name)) yield { path: [...path, at], message: unknown('phase', name, ids) };
  const cycle = ancestors.get(id);
  if (cycle) yield { path: ['depends_on'], message: `There is a cycle: ${cycle.join(' waits for ')}.` };
  for (const other of plan.phases.filter((each) => phase.parallel_with.includes(each.id))) {
    if (ancestors.has(other.id) || ancestorsOf(plan, other).has(id) || isChange(other) || isChange(phase))
      yield {
        path: ['parallel_with'],
        message: `It cannot run beside ${other.id}: one waits for the other, or makes a change.`,
      };
  }

  const fields = {
    reads: Object.keys(reads),
    from_model: phase.from_model,
    success_condition: Object.keys(phase.success_condition),
    branch_on: branch_on ? [branch_on] : [],
  };
  for (const [key, names] of Object.entries(fields))
    for (const name of names.filter((each) => !produces.includes(each)))
      yield { path: [key], message: `It does not produce ${name}. Add that to produces.` };
  for (const [field, value] of Object.entries(phase.success_condition)) {
    const reference = pathOf(value);
    const message = reference && problemOfReference(plan, ancestors, reference);
    if (message) yield { path: ['success_condition', field], message };
  }
  for (const [name, value] of Object.entries(phase.when ?? {})) {
    const path = ['when', name];
    if (!Object.hasOwn(plan.inputs, name)) yield { path, message: unknown('input', name, Object.keys(plan.inputs)) };
    if (isNoPosition(plan, name, value)) yield { path, message: 'It must be true or false.' };
  }
  if (branch_on && !phase.required)
    yield { path: ['required'], message: 'A phase that chooses a branch must be required.' };
  if (Boolean(branch_on) !== Object.keys(branches).length > 0)
    yield {
      path: [branch_on ? 'branch_on' : 'branches'],
      message: 'It needs both branch_on and branches, or neither.',
    };
  if (change && phase.approval_required === false)
    yield { path: ['approval_required'], message: 'A change always needs approval.' };
  const changes = plan.phases.filter(isChange);
  const isBranch = dependenciesOf(plan, { ...phase, depends_on: [] }).length > 0;
  if (
    phase.success_condition.recovered === true &&
    !isBranch &&
    changes.length > 0 &&
    !changes.some((each) => ancestors.has(each.id) || each === phase)
  )
    yield {
      path: ['depends_on'],
      message: `It would check for recovery before any change. Add ${changes.at(-1)?.id} to depends_on.`,
    };
  if (!isChange(phase) && produces.length === 0)
    yield { path: [], message: 'It produces nothing and changes nothing.' };

  const calls = [
    ...Object.entries(reads).map(([field, read]) => ({ path: ['reads', field], effect: 'read', ...read })),
    ...(change ? [{ path: ['change'], effect: 'write', ...change }] : []),
  ];
  for (const { path, effect, operation, input } of calls) {
    const spec = known.operations.get(operation);
    if (spec?.effect !== effect) {
      const fitting = [...known.operations].flatMap(([name, each]) => (each.effect === effect ? name : []));
      yield { path: [...path, 'operation'], message: unknown(`${effect} operation`, operation, fitting) };
      continue;
    }
    const { properties, required = [] } = spec.input;
    for (const [field, value] of Object.entries(input)) {
      const reference = pathOf(value);
      const message = Object.hasOwn(properties, field)
        ? reference
          ? (problemOfReference(plan, ancestors, reference) ?? problemOfDefault(plan, reference, properties[field]))
          : problemOfLiteral(value, properties[field])
        : unknown(`field of ${operation} named`, field, Object.keys(properties));
      if (message) yield { path: [...path, 'input', field], message };
    }
    for (const field of required.filter((each) => !Object.hasOwn(input, each)))
      yield { path, message: `${operation} needs the input ${field}.` };
  }
}

/** What is wrong with a plan that has the right shape. */
export function problemsOf(plan: Plan, known: Known): Problem[] {
  const { incidentTypes = plan.incident_type } = known;
  return [
    ...plan.incident_type.flatMap((type, at) =>
      incidentTypes.includes(type)
        ? []
        : { path: ['incident_type', at], message: unknown('scanner or category', type, incidentTypes) },
    ),
    ...Object.keys(plan.defaults ?? {})
      .filter((name) => !Object.hasOwn(plan.inputs, name))
      .map((name) => ({ path: ['defaults', name], message: unknown('input', name, Object.keys(plan.inputs)) })),
    ...plan.phases.flatMap((phase, at) =>
      [...problemsOfPhase(plan, phase, known)].map(({ path, message }) => ({ path: ['phases', at, ...path], message })),
    ),
  ];
}
