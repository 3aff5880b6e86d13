import { listOf, type Style, table } from '@exaops/core';
import type { Catalogue } from '../spec/component.ts';
import { isLinkBehind } from '../spec/is-link-behind.ts';
import type { View } from '../spec/view.ts';
import type { Widget } from '../spec/widget.ts';

export function headingOf({ id, title, version, access, owner }: View, since: string, style: Style): string {
  const edition = {
    own: `version ${version}`,
    shared: `version ${version}, shared by ${owner}`,
    'built-in': 'built in',
  };
  return `${style.strong(title)} ${style.dim(`(view ${id}, ${edition[access]}, last ${since})`)}`;
}

export function notesOn(view: View, style: Style): string[] {
  const notes = view.omitted.map(({ titles, reason }) => style.dim(`Left out: ${listOf(titles)}. ${reason}`));
  if (!isLinkBehind(view)) return notes;
  const behind = `Its link still shows version ${view.linkVersion}, without the agent's edits since.`;
  const share = style.command({ operation: 'views_share', input: { view: view.id, version: view.latest } });
  return [...notes, `${style.warn(behind)} Its owner can update the link: ${share}`];
}

function sourceOf({ id, kind, title, width, parent, query, operation, input, ...options }: Widget): string {
  const settings = Object.entries({ parent, ...options }).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${value}`,
  );
  return [query ?? operation, input && JSON.stringify(input), ...settings].filter(Boolean).join(' ');
}

/** Numbered, so that "the second one" means the same to a person and a model. */
export function presentSpec({ view, warnings = [] }: { view: View; warnings?: string[] }, style: Style): string {
  const rows = view.widgets.map((widget, at) => [
    `${at + 1}`,
    widget.id,
    widget.kind,
    `${widget.width}`,
    widget.title,
    sourceOf(widget),
  ]);
  return [
    headingOf(view, view.since, style),
    rows.length > 0 ? table(style, ['#', 'ID', 'KIND', 'WIDTH', 'TITLE', 'SOURCE'], rows) : 'It has no widgets yet.',
    ...notesOn(view, style),
    ...warnings.map(style.warn),
  ].join('\n');
}

export function presentCatalogue({ kinds, sources, presets }: Catalogue, style: Style): string {
  const ready = presets.map(({ name, skill, description, problem }) => [
    name,
    skill,
    problem ? `Cannot be used: ${problem}` : description,
  ]);
  return [
    kinds
      .map(
        ({ kind, description, example }) =>
          `${style.strong(kind)}: ${description}\n  ${style.code(JSON.stringify(example))}`,
      )
      .join('\n'),
    style.paragraph('', `These reads need no paths: ${sources.map(({ operation }) => operation).join(', ')}.`),
    ...(ready.length > 0 ? [table(style, ['PRESET', 'SKILL', 'DESCRIPTION'], ready)] : []),
  ].join('\n\n');
}
