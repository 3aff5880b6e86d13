import { defineRead, defineWrite, ExaError, listOf, type Operation } from '@exaops/core';
import type { Plan } from '@exaops/safety';
import { z } from 'zod';
import { nameField } from '../fields.ts';
import type { Mlops } from '../mlops.ts';
import type { Signal } from '../services/wire.ts';
import { presentFacts } from '../training/present-run.ts';
import { nothingToChange, serviceContract } from '../writes/service-contract.ts';

const configSchema = z.object({
  // A flag that is merely present could not turn it off.
  autoRetrain: z.enum(['on', 'off']).describe('Whether a new commit retrains the stale models.'),
  pollSeconds: z.int().min(0).describe('How often to look for a new commit. 0 is never.'),
  branch: nameField.describe('The branch to watch.'),
});

type Config = z.infer<typeof configSchema>;
type Field = keyof Config;
type Values = Partial<Record<Field, unknown>>;

const PATH = '/v1/modelzoo/config';
const wireSchema = z.object({ auto_retrain: z.boolean(), poll_interval_seconds: z.int(), watch_branch: z.string() });

export async function readConfig({ controlPlane }: Mlops, signal: Signal): Promise<Config> {
  const config = await controlPlane.json({ path: PATH, signal }, wireSchema);
  return {
    autoRetrain: config.auto_retrain ? 'on' : 'off',
    pollSeconds: config.poll_interval_seconds,
    branch: config.watch_branch,
  };
}

export const config = (mlops: Mlops): Operation =>
  defineRead({
    name: 'modelzoo_config',
    description: 'Show how the control plane watches the ModelZoo.',
    isBacked: mlops.controlPlane.isConfigured,
    input: z.object({}),
    output: configSchema,
    cli: { words: ['modelzoo', 'config'] },
    http: { method: 'GET', path: '/modelzoo/config' },
    run: (_input, { signal }) => readConfig(mlops, signal),
    present({ autoRetrain, pollSeconds, branch }, style) {
      const facts = {
        Branch: branch,
        Polled: pollSeconds > 0 ? `every ${pollSeconds}s` : 'never',
        Retrains: autoRetrain === 'on' ? 'on each new commit' : 'only when asked',
      };
      return ['ModelZoo', ...presentFacts(facts, style)].join('\n');
    },
  });

interface Change {
  before: Values;
  after: Values;
}

const fieldsOf = (values: Values): Field[] =>
  configSchema.keyof().options.filter((field) => values[field] !== undefined);
const only = (fields: Field[], values: Values): Values =>
  Object.fromEntries(fields.map((field) => [field, values[field]]));

/** Of the fields in `after`, those that differ from `before`. */
function planOf(verb: string, before: Values, after: Values): Plan<Change> {
  const fields = fieldsOf(after).filter((field) => after[field] !== before[field]);
  if (fields.length === 0) throw nothingToChange('The ModelZoo has those settings already.');
  const change = { before: only(fields, before), after: only(fields, after) };
  return {
    change,
    state: change.before,
    preview: {
      summary: `${verb} the ModelZoo's ${listOf(fields)}`,
      diff: fields.map((path) => ({ path, before: before[path], after: after[path] })),
      impact: [],
      warnings:
        change.after.autoRetrain === 'on'
          ? ['Each new commit will then retrain the stale models, with nobody asked.']
          : [],
    },
  };
}

const input = configSchema.partial();

export const setConfig = (mlops: Mlops): Operation =>
  defineWrite({
    name: 'modelzoo_set_config',
    description: 'Change how the control plane watches the ModelZoo.',
    isBacked: mlops.controlPlane.isConfigured,
    input,
    cli: { words: ['modelzoo', 'set-config'] },
    http: { method: 'POST', path: '/modelzoo/config' },
    contract: serviceContract<z.output<typeof input>, Change>(mlops.controlPlane, {
      tier: 'B',
      async plan(asked, { signal }) {
        if (fieldsOf(asked).length > 0) return planOf('Change', await readConfig(mlops, signal), asked);
        const remedy = 'Give --auto-retrain, --poll-seconds or --branch.';
        throw new ExaError({ code: 'invalid_input', message: 'No setting was given.', remedy });
      },
      observe: async ({ after }, { signal }) => only(fieldsOf(after), await readConfig(mlops, signal)),
      async act({ after }) {
        const body = {
          auto_retrain: after.autoRetrain && after.autoRetrain === 'on',
          poll_interval_seconds: after.pollSeconds,
          watch_branch: after.branch,
        };
        await mlops.controlPlane.send({ method: 'PUT', path: PATH, body });
        return { outcome: 'done' };
      },
      async verify({ after }, { signal }) {
        const now = await readConfig(mlops, signal);
        const unmet = fieldsOf(after).filter((field) => now[field] !== after[field]);
        if (unmet.length === 0) return { outcome: 'met', evidence: 'The control plane reports the new settings.' };
        const evidence = `The control plane still has ${listOf(unmet.map((field) => `${field} ${now[field]}`))}.`;
        // Another replica may lag, but some versions accept a branch and ignore it.
        if (!unmet.includes('branch')) return { outcome: 'waiting', evidence };
        return { outcome: 'failed', evidence: `${evidence} Set MODELZOO_WATCH_BRANCH in its own environment.` };
      },
      async planUndo({ before, after }, { signal }) {
        const now = await readConfig(mlops, signal);
        const taken = fieldsOf(after).filter((field) => now[field] !== before[field]);
        return planOf('Restore', after, only(taken, before));
      },
    }),
  });
