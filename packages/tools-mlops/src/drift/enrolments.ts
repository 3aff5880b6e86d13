import { z } from 'zod';
import { existingDb } from '../database.ts';
import type { Mlops } from '../mlops.ts';
import { readSite, siteTimeSchema } from '../platform-db.ts';
import { folded } from '../registry/models.ts';
import type { DriftDb } from './samples.ts';
import type { DriftTables } from './tables.ts';

export const enrolmentSchema = z.object({
  model: z.string(),
  enabled: z.boolean(),
  minZ: z.number(),
  dataset: z.string().optional(),
  cooldownSeconds: z.int(),
  /** By Exa or by the site, whichever is later. */
  triggeredAt: z.string().optional(),
  source: z.enum(['exa', 'site']),
});
export type Enrolment = z.infer<typeof enrolmentSchema>;

const siteRowSchema = z.object({
  model: z.string(),
  enabled: z.number().nullable(),
  min_z_score: z.number().nullable(),
  dataset_name: z.string().nullable(),
  cooldown_s: z.number().nullable(),
  last_triggered: siteTimeSchema.nullable(),
});

/** Exa's own enrolment of a model stands in for the site's. */
export async function listEnrolments(mlops: Mlops, tenant: string): Promise<Enrolment[]> {
  const db = await existingDb<DriftTables>(mlops);
  const [own = [], claims = [], site = []] = await Promise.all([
    db?.selectFrom('exa_ml_enrolments').selectAll().where('tenant', '=', tenant).execute(),
    db?.selectFrom('exa_ml_retrain_claims').selectAll().where('tenant', '=', tenant).execute(),
    readSite(mlops, ({ rows }) => rows('drift_auto_retrain', 'select * from drift_auto_retrain', siteRowSchema)),
  ]);
  const enrolments: Enrolment[] = [
    ...site.map((row) => ({
      ...{ model: row.model, enabled: Boolean(row.enabled), minZ: row.min_z_score ?? 3, source: 'site' as const },
      ...{ dataset: row.dataset_name || undefined, cooldownSeconds: Math.round(row.cooldown_s ?? 3600) },
    })),
    ...own.map((row) => ({
      ...{ model: row.model, enabled: Boolean(row.enabled), minZ: row.min_z, source: 'exa' as const },
      ...{ dataset: row.dataset ?? undefined, cooldownSeconds: row.cooldown_seconds },
    })),
  ];
  const triggers = [...claims, ...site.map(({ model, last_triggered }) => ({ model, at: last_triggered ?? '' }))];
  const latest = new Map(triggers.sort((a, b) => a.at.localeCompare(b.at)).map(({ model, at }) => [folded(model), at]));
  return [...new Map(enrolments.map((each) => [folded(each.model), each]))]
    .map(([key, enrolment]) => ({ ...enrolment, triggeredAt: latest.get(key) || undefined }))
    .sort((a, b) => a.model.localeCompare(b.model));
}

export async function saveEnrolment(db: DriftDb, tenant: string, enrolment: Enrolment): Promise<void> {
  const { model, enabled, minZ, dataset = null, cooldownSeconds } = enrolment;
  const terms = { enabled: Number(enabled), min_z: minZ, dataset, cooldown_seconds: cooldownSeconds };
  await db
    .insertInto('exa_ml_enrolments')
    .values({ tenant, model, ...terms })
    .onConflict((conflict) => conflict.columns(['tenant', 'model']).doUpdateSet(terms))
    .execute();
}

/** When its cooldown ends, if it has not. */
export function coolingUntil({ triggeredAt, cooldownSeconds }: Enrolment, now: number): string | undefined {
  const end = triggeredAt ? Date.parse(triggeredAt) + 1000 * cooldownSeconds : 0;
  return end > now ? new Date(end).toISOString() : undefined;
}

/** Starts the cooldown in one statement, so that of two processes only one can. Gives the way to give it back. */
export async function claimCooldown(
  db: DriftDb,
  claim: { tenant: string; model: string; cooldownSeconds: number; now: number },
): Promise<(() => Promise<unknown>) | undefined> {
  const key = { tenant: claim.tenant, model: folded(claim.model) };
  const at = new Date(claim.now).toISOString();
  const cooled = new Date(claim.now - 1000 * claim.cooldownSeconds).toISOString();
  const won = await db
    .insertInto('exa_ml_retrain_claims')
    .values({ ...key, at })
    .onConflict((conflict) =>
      conflict.columns(['tenant', 'model']).doUpdateSet({ at }).where('exa_ml_retrain_claims.at', '<=', cooled),
    )
    .returning('at')
    .executeTakeFirst();
  const release = db.deleteFrom('exa_ml_retrain_claims').where((where) => where.and({ ...key, at }));
  return won && (() => release.execute());
}

export const enrolmentOf = (enrolments: Enrolment[], model: string): Enrolment | undefined =>
  enrolments.find((each) => folded(each.model) === folded(model));
