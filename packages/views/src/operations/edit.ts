import { defineControl, type Operation } from '@exaops/core';
import { z } from 'zod';
import { presentSpec } from '../present/present-spec.ts';
import { viewSchema } from '../spec/view.ts';
import {
  draftFields,
  ownViewField,
  positionField,
  seenField,
  sinceField,
  titleField,
  versionField,
  viewField,
  widgetField,
  widgetsField,
} from './fields.ts';
import { handledBy, type Load } from './load.ts';

const saving = {
  audience: 'anyone',
  stores: true,
  output: z.object({ view: viewSchema, warnings: z.array(z.string()) }),
  present: presentSpec,
} as const;

const at = (word: string) =>
  ({
    cli: { words: ['views', word], args: ['view'] },
    http: { method: 'POST', path: `/views/:view/${word}` },
  }) as const;

const someFields = draftFields.partial().shape;
const described = Object.fromEntries(
  Object.entries(draftFields.shape).map(([name, { description = '' }]) => [
    name,
    someFields[name as keyof typeof someFields].describe(description),
  ]),
) as typeof someFields;

/** Each of these saves a version that can be undone, and a model's reaches no link, so it needs no approval. */
export const editOperations = (load: Load): Operation[] => [
  defineControl({
    ...saving,
    name: 'views_create',
    description: 'Create and save a view (a dashboard) with its widgets. Every source is checked first.',
    input: z.object({ title: titleField, widgets: widgetsField, since: sinceField.default('1h') }),
    cli: { words: ['views', 'create'], args: ['title'], file: 'widgets' },
    http: { method: 'POST', path: '/views' },
    run: handledBy(load, 'create'),
    gist: ({ widgets = [] }) => ({ about: widgets.map(({ kind }) => kind) }),
  }),
  defineControl({
    ...saving,
    ...at('add'),
    name: 'views_add',
    description: 'Add one widget to a view.',
    input: z.object({
      view: ownViewField,
      ...described,
      preset: z.string().max(100).optional().describe('A preset to start from.'),
      position: positionField,
      version: seenField,
    }),
    run: handledBy(load, 'add'),
    gist: ({ kind, preset }) => ({ about: [preset ?? kind ?? []].flat() }),
  }),
  defineControl({
    ...saving,
    ...at('update'),
    name: 'views_update',
    description: 'Change, resize or move one widget of a view. Give only the fields that change.',
    input: z.object({
      view: ownViewField,
      widget: widgetField,
      ...described,
      position: positionField,
      clear: z.string().max(200).optional().describe('Fields to unset, with commas.'),
      version: seenField,
    }),
    cli: { words: ['views', 'update'], aliases: [['views', 'move']], args: ['view', 'widget'] },
    run: handledBy(load, 'update'),
  }),
  defineControl({
    ...saving,
    ...at('remove'),
    name: 'views_remove',
    description: 'Remove one widget from a view, with all that it holds.',
    input: z.object({ view: ownViewField, widget: widgetField, version: seenField }),
    cli: { words: ['views', 'remove'], args: ['view', 'widget'] },
    run: handledBy(load, 'remove'),
  }),
  defineControl({
    ...saving,
    ...at('edit'),
    name: 'views_edit',
    description: 'Rename a view, or set its time range.',
    input: z.object({
      view: ownViewField,
      title: titleField.optional().describe('Its new title.'),
      since: sinceField.optional().describe('Its new range, such as 6h or 7d.'),
      version: seenField,
    }),
    cli: { words: ['views', 'edit'], aliases: [['views', 'rename']], args: ['view', 'title'] },
    run: handledBy(load, 'edit'),
  }),
  defineControl({
    ...saving,
    ...at('undo'),
    name: 'views_undo',
    description: "Undo a view's last edit.",
    input: z.object({ view: ownViewField, version: seenField }),
    run: handledBy(load, 'undo'),
  }),
  defineControl({
    ...saving,
    ...at('restore'),
    name: 'views_restore',
    description: 'Bring back an earlier version of a view, as its newest.',
    audience: 'people',
    input: z.object({
      view: ownViewField,
      to: versionField.describe('The version to bring back.'),
      version: seenField,
    }),
    cli: { words: ['views', 'restore'], args: ['view', 'to'] },
    run: handledBy(load, 'restore'),
  }),
  defineControl({
    ...saving,
    ...at('clone'),
    name: 'views_clone',
    description: 'Copy a view, also a built-in or a shared one, into a new one that you can edit.',
    input: z.object({ view: viewField, title: titleField.optional().describe("The copy's title.") }),
    cli: { words: ['views', 'clone'], args: ['view', 'title'] },
    run: handledBy(load, 'clone'),
  }),
];
