import { didYouMean, ExaError, listOf } from '@exaops/core';
import type { DraftFields } from './operations/fields.ts';
import { invalid } from './refuse.ts';
import { USUAL_READS } from './sources/invocation.ts';
import { VIEW_LIMITS, type ViewSpec, viewSpecSchema } from './spec/view.ts';
import { childrenOf, inReadingOrder, type Widget, type WidgetKind } from './spec/widget.ts';

// Edits of a list of widgets. None changes the list that it is given.

type Widgets = readonly Widget[];
export type Changes = { [Field in keyof DraftFields]?: DraftFields[Field] | undefined };

const WIDTHS: Partial<Record<WidgetKind, number>> = {
  stat: 3,
  action: 3,
  time_series: 6,
  bar_list: 6,
  status_list: 6,
  yaml: 6,
  diff: 6,
};

const PATH_FIELDS = ['rows', 'about', 'columns', 'label', 'value'] as const;
const OPTIONAL_FIELDS = [
  'parent',
  'query',
  'operation',
  'input',
  'unit',
  'warning',
  'critical',
  'lowIsBad',
  ...PATH_FIELDS,
];

const defined = <Fields extends object>(
  fields: Fields,
): { [Field in keyof Fields]: Exclude<Fields[Field], undefined> } =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as never;

/** By its id, its number in reading order, or its title. */
export function widgetNamed(widgets: Widgets, name: string): Widget {
  const titled = widgets.filter(({ title }) => title.toLowerCase() === name.toLowerCase());
  const numbered = /^\d+$/.test(name) ? widgets[Number(name) - 1] : undefined;
  const found = widgets.find(({ id }) => id === name) ?? numbered ?? (titled.length === 1 ? titled[0] : undefined);
  if (found) return found;
  const ids = widgets.map(({ id }) => id);
  const remedy = didYouMean(name, ids, ids.length > 0 ? `Its widgets are ${listOf(ids)}.` : 'It has none yet.');
  throw new ExaError({ code: 'not_found', message: `The view has no one widget ${JSON.stringify(name)}.`, remedy });
}

function idFor({ title, kind }: DraftFields, widgets: Widgets): string {
  const slug = (text: string): string | undefined =>
    text
      .normalize('NFKD')
      .toLowerCase()
      .replace(/\p{M}/gu, '')
      .replace(/^[^a-z]+/, '')
      .match(/[a-z\d]+/g)
      ?.join('-')
      .slice(0, 32)
      .replace(/-$/, '');
  const stem = slug(title) ?? (slug(kind) as string);
  let id = stem;
  for (let number = 2; widgets.some((widget) => widget.id === id); number += 1) id = `${stem}-${number}`;
  return id;
}

/** `position` counts from 1 among the widgets of the same parent. Default: last. */
function placed(others: Widgets, widget: Widget, position: number | undefined): Widget[] {
  const next = position ? childrenOf(others, widget.parent)[position - 1] : undefined;
  return others.toSpliced(next ? others.indexOf(next) : others.length, 0, widget);
}

const parentIn = (widgets: Widgets, name: string | undefined): string | undefined =>
  name && widgetNamed(widgets, name).id;

export function added(widgets: Widgets, draft: DraftFields, position?: number): Widget[] {
  const { kind, query, operation = query ? undefined : USUAL_READS[kind], width = WIDTHS[kind] ?? 12 } = draft;
  const widget = defined({
    id: idFor(draft, widgets),
    ...draft,
    operation,
    width,
    parent: parentIn(widgets, draft.parent),
  });
  return placed(widgets, widget, position);
}

/** What belonged to the source that a change replaces. */
function outdatedBy({ query, operation }: Changes, before: Widget): string[] {
  if (query && before.operation) return ['operation', 'input', ...PATH_FIELDS];
  return operation && operation !== before.operation ? ['query', 'input', ...PATH_FIELDS] : [];
}

export function updated(
  widgets: Widgets,
  before: Widget,
  changes: Changes,
  { position, clear = '' }: { position?: number | undefined; clear?: string | undefined },
): Widget[] {
  const cleared = clear.split(/[\s,]+/).filter(Boolean);
  const unknown = cleared.find((field) => !OPTIONAL_FIELDS.includes(field));
  if (unknown) throw invalid(`${unknown} cannot be cleared.`, `Those that can are ${listOf(OPTIONAL_FIELDS)}.`);
  const dropped = [...cleared, ...outdatedBy(changes, before)];
  const kept = Object.fromEntries(Object.entries(before).filter(([field]) => !dropped.includes(field)));
  const after = { ...kept, ...defined({ ...changes, parent: parentIn(widgets, changes.parent) }) } as Widget;
  if (!position && after.parent === before.parent) return widgets.with(widgets.indexOf(before), after);
  return placed(
    widgets.filter((widget) => widget !== before),
    after,
    position,
  );
}

export function removed(widgets: Widgets, widget: Widget): Widget[] {
  const gone = new Set([widget, ...inReadingOrder(widgets, widget.id)]);
  return widgets.filter((each) => !gone.has(each));
}

/** The spec as it is stored, or an error for one that is too large or badly nested. */
export function settled(spec: ViewSpec): ViewSpec {
  const { data, error } = viewSpecSchema.safeParse(spec);
  if (!data)
    throw invalid(
      `That cannot be saved: ${error.issues[0]?.message}.`,
      'Arrange it otherwise, or split it into two views.',
    );
  if (JSON.stringify(data).length > VIEW_LIMITS.characters)
    throw invalid(
      `A view holds at most ${VIEW_LIMITS.characters} characters.`,
      'Shorten its inputs, or split it into two views.',
    );
  return { ...data, widgets: inReadingOrder(data.widgets) };
}

/** The widgets that draw something else than they did. Moving or resizing one needs no new check. */
export function changedSources(before: Widgets, after: Widgets): Widget[] {
  const sourceOf = ({ id, kind, query, operation, input, rows, columns, label, value }: Widget): string =>
    JSON.stringify([id, kind, query, operation, input, rows, columns, label, value]);
  const known = new Set(before.map(sourceOf));
  return after.filter((widget) => !known.has(sourceOf(widget)));
}
