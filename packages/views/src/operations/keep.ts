import { defineControl, momentOf, type Operation, table } from '@exaops/core';
import { z } from 'zod';
import { viewRefSchema, viewSchema, viewVersionSchema } from '../spec/view.ts';
import { consent, ownViewField, seenField } from './fields.ts';
import { handledBy, type Load } from './load.ts';

const input = z.object({ view: ownViewField });
const output = z.object({ view: viewSchema });

/** What only a view's owner may do, in person. */
export const keepOperations = (load: Load): Operation[] => [
  defineControl({
    name: 'views_versions',
    description: "List a view's versions.",
    input,
    output: z.object({ view: viewRefSchema, versions: z.array(viewVersionSchema) }),
    cli: { words: ['views', 'versions'], args: ['view'] },
    http: { method: 'GET', path: '/views/:view/versions' },
    run: handledBy(load, 'versions'),
    present: ({ versions }, style) =>
      table(
        style,
        ['VERSION', 'SAVED', 'BY', 'CHANGE'],
        versions.map(({ version, savedAt, byModel, change }) => [
          `${version}`,
          momentOf(savedAt),
          byModel ? 'the agent' : 'you',
          change,
        ]),
      ),
  }),
  defineControl({
    name: 'views_share',
    description: 'Give a view a link by which others of your tenant read it with their own rights, or update the link.',
    input: input.extend({ version: seenField }),
    output,
    cli: { words: ['views', 'share'], args: ['view'] },
    http: { method: 'POST', path: '/views/:view/share' },
    run: handledBy(load, 'share'),
    present: ({ view: { title, link, version } }, style) =>
      [
        `Anyone in your tenant who has this link can read ${style.strong(title)}, now at version ${version}:`,
        `  In the console  /dashboards/${link}`,
        `  In a terminal   ${style.code(style.command({ operation: 'views_show', input: { view: link } }))}`,
      ].join('\n'),
  }),
  defineControl({
    name: 'views_unshare',
    description: "Revoke a view's link for good.",
    input,
    output,
    cli: { words: ['views', 'unshare'], args: ['view'] },
    http: { method: 'POST', path: '/views/:view/unshare' },
    run: handledBy(load, 'unshare'),
    present: ({ view }, style) => `Only you can read ${style.strong(view.title)}.`,
  }),
  defineControl({
    name: 'views_delete',
    description: 'Delete a view with all its versions.',
    input: input.extend({ confirm: z.literal(consent.value).optional().describe('Says that the deletion is meant.') }),
    output: z.object({ deleted: viewRefSchema }),
    cli: { words: ['views', 'delete'], args: ['view'], consent },
    http: { method: 'POST', path: '/views/:view/delete' },
    run: handledBy(load, 'delete'),
    present: ({ deleted }, style) => `Deleted ${style.strong(deleted.title)}.`,
  }),
];
