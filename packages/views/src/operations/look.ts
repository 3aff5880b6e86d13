import { actionSchema, defineControl, hasFailed, momentOf, type Operation, presentAction, table } from '@exaops/core';
import { z } from 'zod';
import { isUnread, presentReading, presentReadings } from '../present/present-readings.ts';
import { presentCatalogue, presentSpec } from '../present/present-spec.ts';
import { catalogueSchema } from '../spec/component.ts';
import { readingSchema } from '../spec/data.ts';
import { viewRefSchema, viewSchema, viewSummarySchema } from '../spec/view.ts';
import { sinceField, versionField, viewField, widgetField } from './fields.ts';
import { handledBy, type Load } from './load.ts';

const which = { view: viewField, version: versionField.optional().describe('Default: the newest.') };
const since = sinceField.optional().describe("How far back to look, such as 6h. Default: the view's own.");

/** What anyone who can open a view may do with it. */
export const lookOperations = (load: Load): Operation[] => [
  defineControl({
    name: 'views_list',
    description: 'List your saved views (dashboards).',
    audience: 'anyone',
    input: z.object({}),
    output: z.object({ views: z.array(viewSummarySchema) }),
    cli: { words: ['views', 'list'] },
    http: { method: 'GET', path: '/views' },
    run: handledBy(load, 'list'),
    present: ({ views }, style) =>
      [
        views.length === 0
          ? 'You have saved no view.'
          : table(
              style,
              ['ID', 'TITLE', 'VERSION', 'SAVED', 'SHARED'],
              views.map(({ id, title, version, savedAt = '', linkVersion }) => [
                id,
                title,
                `${version}`,
                momentOf(savedAt),
                linkVersion === version ? 'yes' : linkVersion ? `only version ${linkVersion}` : 'no',
              ]),
            ),
        style.dim('Built in: cluster, namespace:NS, workload:NS:KIND:NAME and model:NAME.'),
      ].join('\n'),
  }),
  defineControl({
    name: 'views_show',
    description: "Show a view with each widget's live data.",
    audience: 'anyone',
    input: z.object({ ...which, since, widget: widgetField.optional().describe('Only this widget.') }),
    output: z.object({ view: viewSchema, since: z.string(), readings: z.array(readingSchema) }),
    cli: { words: ['views', 'show'], args: ['view'] },
    http: { method: 'GET', path: '/views/:view/show' },
    run: handledBy(load, 'show'),
    present: presentReadings,
    failed: isUnread,
  }),
  defineControl({
    name: 'views_get',
    description: "List a view's widgets with their ids, widths and sources.",
    audience: 'anyone',
    input: z.object(which),
    output: z.object({ view: viewSchema }),
    cli: { words: ['views', 'get'], args: ['view'] },
    http: { method: 'GET', path: '/views/:view' },
    run: handledBy(load, 'get'),
    present: presentSpec,
  }),
  defineControl({
    name: 'views_data',
    description: "Read one widget's data, with your own rights.",
    input: z.object({ ...which, widget: widgetField, since }),
    output: z.object({ view: viewRefSchema, reading: readingSchema }),
    cli: { words: ['views', 'data'], args: ['view', 'widget'] },
    http: { method: 'GET', path: '/views/:view/widgets/:widget' },
    run: handledBy(load, 'data'),
    failed: ({ reading }) => reading.state === 'failed',
    present: ({ reading }, style) => presentReading(reading, style),
  }),
  defineControl({
    name: 'views_press',
    description: "Propose the change that a view's button stores.",
    input: z.object({
      view: viewField,
      widget: widgetField,
      version: versionField.describe('The version of the view that you saw.'),
    }),
    output: z.object({ action: actionSchema }),
    cli: { words: ['views', 'press'], args: ['view', 'widget', 'version'] },
    http: { method: 'POST', path: '/views/:view/widgets/:widget/press' },
    run: handledBy(load, 'press'),
    awaiting: ({ action }) => ({ actions: action.status === 'pending' ? [action] : [] }),
    failed: ({ action }) => hasFailed(action),
    present: ({ action }, style) => presentAction(action, style),
  }),
  defineControl({
    name: 'views_components',
    description: 'List the kinds of widget with an example of each, the reads that fill them, and the presets.',
    audience: 'anyone',
    input: z.object({}),
    output: catalogueSchema,
    cli: { words: ['views', 'components'] },
    http: { method: 'GET', path: '/view-components' },
    run: handledBy(load, 'components'),
    present: presentCatalogue,
  }),
];
