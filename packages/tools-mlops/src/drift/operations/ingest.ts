import { count, defineControl, ExaError, listOf, type Operation } from '@exaops/core';
import { z } from 'zod';
import { modelField, versionField } from '../../fields.ts';
import type { Mlops } from '../../mlops.ts';
import { modelIfQuick, versionNumber } from '../../registry/models.ts';
import { readSamples } from '../files/read-samples.ts';
import { nameModel } from '../naming.ts';
import { addSamples, sampledModels } from '../samples.ts';
import { titleOf, UNVERSIONED } from '../stream.ts';
import type { DriftTables } from '../tables.ts';

export const driftIngest = (mlops: Mlops): Operation =>
  defineControl({
    name: 'drift_ingest',
    description: "Store a model's predictions and inputs, to measure their drift.",
    input: z.object({
      model: modelField,
      rows: z
        .union([z.string(), z.array(z.unknown())], 'expected text, or a list of objects')
        .describe(
          'CSV or JSON Lines (-f FILE), with the column prediction, and any of time, version, label and features.',
        ),
      version: versionField
        .optional()
        .describe('The version or alias, for rows that name none. Default: the live one.'),
    }),
    output: z.object({
      model: z.string(),
      versions: z.array(z.string()),
      added: z.int(),
      repeated: z.int(),
      dropped: z.int(),
      features: z.array(z.string()),
      notes: z.array(z.string()),
    }),
    expectsMonitor: true,
    cli: { words: ['drift', 'ingest'], args: ['model'], file: 'rows' },
    http: { method: 'POST', path: '/drift/ingest' },
    async run({ model: typed, rows, version }, { tenant, signal }) {
      const { samples, features, notes } = await readSamples(rows, mlops.settings.EXA_DRIFT_KEEP, mlops.now());
      const known = await sampledModels(await mlops.db<DriftTables>(), tenant);
      const names = [...new Set(samples.map((sample) => sample.version ?? version))];
      const numbers = new Map(names.map((name) => [name, name && versionNumber(name)]));
      // Samples are still taken while the registry is down, if nothing need be asked of it.
      const needsRegistry = !known.includes(typed) || [...numbers.values()].includes(undefined);
      const named = needsRegistry ? await nameModel(mlops, typed, known, signal) : undefined;
      const model = named?.model ?? typed;
      const versions = new Map(names.map((name) => [name, numbers.get(name) ?? named?.versionOf(name)]));
      if (named?.record && [...versions.values()].includes(undefined))
        throw new ExaError({
          code: 'invalid_input',
          message: `${model} has no live alias, so the version of these samples is not known.`,
          remedy: 'Give --version, or a version column.',
        });

      const { newest } = named?.record ?? (await modelIfQuick(mlops, model, signal)) ?? {};
      const unknown = [...versions.values()].find((number) => Number(number) > Number(newest));
      if (unknown)
        throw new ExaError({
          code: 'not_found',
          message: `${model} has no version ${unknown}.`,
          remedy: `Its newest is ${newest}.`,
        });

      const incoming = samples.map((sample) => {
        const name = sample.version ?? version;
        const isImplied = name === undefined || (Boolean(named?.record) && !numbers.get(name));
        return { ...sample, version: versions.get(name) ?? UNVERSIONED, isImplied };
      });
      const { added, dropped } = await addSamples(mlops, { tenant, model }, incoming);
      const stored = [...new Set(incoming.map((sample) => sample.version))];
      return { model, versions: stored, added, repeated: samples.length - added, dropped, features, notes };
    },
    present({ model, versions, added, repeated, dropped, features, notes }) {
      const [version = ''] = versions;
      const what = versions.length > 1 ? `${model}, in ${versions.length} versions` : titleOf({ model, version });
      return [
        `Stored ${count(added, 'sample')} of ${what}.`,
        features.length > 0 && `Features: ${features.length > 8 ? features.length : listOf(features)}.`,
        repeated > 0 &&
          `Left out ${count(repeated, 'row')} that Exa has already. If they are new, give each row its time or an id.`,
        dropped > 0 && `Dropped the ${count(dropped, 'sample')} that came first, to stay within EXA_DRIFT_KEEP.`,
        ...notes,
      ]
        .filter(Boolean)
        .join('\n');
    },
  });
