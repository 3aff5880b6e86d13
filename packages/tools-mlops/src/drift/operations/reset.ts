import { count, defineControl, lackOfConsent, type Operation } from '@exaops/core';
import { z } from 'zod';
import { modelField, versionField } from '../../fields.ts';
import type { Mlops } from '../../mlops.ts';
import { meant, noSuchModel } from '../../registry/models.ts';
import { listBaselines } from '../baselines.ts';
import { nameModel } from '../naming.ts';
import { sampledModels } from '../samples.ts';
import type { DriftTables } from '../tables.ts';

const consent = { field: 'confirm', value: 'delete' } as const;

const lossOf = ({ model, baselines, samples }: { model: string; baselines: number; samples: number }): string =>
  `${count(baselines, 'baseline')}${samples > 0 ? ` and ${count(samples, 'sample')}` : ''} of ${model}`;

export const driftReset = (mlops: Mlops): Operation =>
  defineControl({
    name: 'drift_reset',
    description: "Delete a model's baselines.",
    input: z.object({
      model: modelField,
      version: versionField.optional().describe('Only this version. Default: all.'),
      samples: z.boolean().default(false).describe('Delete its ingested samples too.'),
      confirm: z.literal(consent.value).optional().describe('Says that the deletion is meant.'),
    }),
    output: z.object({ model: z.string(), baselines: z.int(), samples: z.int() }),
    audit: ({ model, baselines, samples }) =>
      `Delete ${count(baselines, 'drift baseline')} and ${count(samples, 'sample')} of ${model}`,
    cli: { words: ['drift', 'reset'], args: ['model'], consent },
    http: { method: 'POST', path: '/drift/reset' },
    async run(asked, { tenant, signal, origin }) {
      const db = await mlops.db<DriftTables>();
      const known = [
        ...(await sampledModels(db, tenant)),
        ...(await listBaselines(db, tenant)).map(({ model }) => model),
      ];
      const model = meant(asked.model, known);
      if (!model) throw noSuchModel(asked.model, [...new Set(known)], "Exa's own samples and baselines");
      const version = asked.version && (await nameModel(mlops, model, known, signal)).versionOf(asked.version);
      return db.transaction().execute(async (transaction) => {
        const remove = async (table: keyof DriftTables): Promise<number> => {
          const query = transaction.deleteFrom(table).where((where) => where.and({ tenant, model, version }));
          return Number((await query.executeTakeFirstOrThrow()).numDeletedRows);
        };
        const baselines = await remove('exa_ml_baselines');
        if (asked.samples && !version) await remove('exa_ml_sampled_models');
        const lost = { model, baselines, samples: asked.samples ? await remove('exa_ml_samples') : 0 };
        if (asked.confirm) return lost;
        // This rolls the deletion back, which has counted what would go.
        throw lackOfConsent(consent, origin, `You would lose ${lossOf(lost)}.`);
      });
    },
    present: (lost) => `Deleted ${lossOf(lost)}.`,
  });
