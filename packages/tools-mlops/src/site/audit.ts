import { defineRead, ExaError, type Operation, table } from '@exaops/core';
import { secondsOf } from '@exaops/tools-metrics';
import { z } from 'zod';
import { sinceField } from '../cost/summary.ts';
import { limitField, modelField, nameField } from '../fields.ts';
import type { Mlops } from '../mlops.ts';
import { asPlatformTime, readSite, siteTimeSchema } from '../platform-db.ts';

const text = z.string().nullable();
const eventSchema = z.object({
  id: z.int(),
  at: z.string(),
  source: text,
  actor: text,
  action: text,
  target: text,
  details: text,
});

// The site's own events have the tenant `default`. Another tenant's are shown only to that tenant.
const SQL = `select id, ts as at, source, actor, action, target, details from audit_events
  where ts >= :from and coalesce(tenant, 'default') in ('default', :tenant)
    and (:model is null or lower(target) = lower(:model))
    and (:action is null or lower(action) = lower(:action))
    and (:source is null or lower(source) = lower(:source))
  order by ts desc, id desc limit :limit`;

export const siteAudit = (mlops: Mlops): Operation =>
  defineRead({
    name: 'audit_site',
    description: "Show an ExaMLOps site's own audit events, newest first.",
    input: z.object({
      since: sinceField.unwrap().default('7d').describe('How far back to look.'),
      model: modelField.optional().describe('Only events whose target is this model.'),
      action: nameField.optional().describe('Only this action, such as alias_promoted.'),
      source: nameField.optional().describe('Only events from this source, such as cli.'),
      limit: limitField(50),
    }),
    output: z.object({ since: z.string(), events: z.array(eventSchema), more: z.boolean() }),
    cli: { words: ['audit', 'site'] },
    http: { method: 'GET', path: '/audit/site' },
    isBacked: Boolean(mlops.settings.PLATFORM_DB),
    async run({ since, model = null, action = null, source = null, limit }, { tenant }) {
      const from = asPlatformTime(new Date(mlops.now() - 1000 * secondsOf(since)).toISOString());
      const filter = { from, tenant, model, action, source, limit: limit + 1 };
      const schema = eventSchema.extend({ at: siteTimeSchema });
      const events = await readSite(
        mlops,
        ({ has, rows }) => has('audit_events') && rows('audit_events', SQL, schema, filter),
      );
      if (events) return { since, events: events.slice(0, limit), more: events.length > limit };
      throw new ExaError({
        code: 'not_configured',
        message: events === false ? "The site's database has no audit_events." : "No site's database is set.",
        remedy: "Set PLATFORM_DB to an ExaMLOps site's SQLite file. For Exa's own changes, run: exa audit",
      });
    },
    present({ since, events, more }, style) {
      if (events.length === 0) return `No such events in the last ${since}.`;
      const rows = events.map(({ at, source, actor, action, target, details }) =>
        [asPlatformTime(at), source, actor, action, target, details].map((cell) => cell ?? '-'),
      );
      const shown = table(style, ['TIME (UTC)', 'SOURCE', 'ACTOR', 'ACTION', 'TARGET', 'DETAILS'], rows);
      return more ? `${shown}\n${style.dim('There are older events: raise --limit.')}` : shown;
    },
  });
