import { type Call, defineControl, ExaError, type Operation, table } from '@exaops/core';
import { REDACTED } from '@exaops/safety';
import { z } from 'zod';
import {
  type Layers,
  noSuchContext,
  type SettingSources,
  settingNameOf,
  storableOf,
} from '../client/setting-layers.ts';
import { NAMES } from '../read-settings.ts';
import type { SettingName } from '../settings-schema.ts';
import { knownName, readLeniently, requireValid, rowOf, settingRow } from './configuration.ts';
import { editConfig } from './edit-file.ts';

const nameField = z.string().describe("The setting's name, such as EXA_TRUST_LEVEL.");
const byName = { args: ['name'], completes: { name: 'settings' } } as const;
const written = z.object({ name: z.string(), path: z.string(), context: z.string().optional() });
const placeOf = ({ path, context }: z.output<typeof written>): string =>
  context ? `the context ${context} of ${path}` : path;

/** Says so if what was just written is not what commands will see. */
export async function noteIfHidden(
  sources: SettingSources,
  name: SettingName,
  source: string,
  call: Call,
): Promise<void> {
  const winner = rowOf(await readLeniently(sources), name).source;
  if (winner !== source) call.report({ type: 'notice', message: `For now ${name} comes from elsewhere: ${winner}.` });
}

export function settingOperations(sources: SettingSources): Operation[] {
  // Only the flag aims a change at a context: a variable is too easy to forget.
  const context = sources.settings?.EXA_CONTEXT as string | undefined;

  async function openForChange(): Promise<Layers> {
    const found = await readLeniently(sources);
    if (context && !found.contexts.has(context)) throw await noSuchContext(context, found);
    return found;
  }

  return [
    defineControl({
      name: 'config_view',
      description: 'Show the settings in force and where each comes from, with secrets masked.',
      input: z.object({ all: z.boolean().default(false).describe('Those that have their default too.') }),
      output: z.object({ path: z.string(), settings: z.array(settingRow), defaults: z.int() }),
      cli: { words: ['config'], aliases: ['view', 'show', 'list'].map((word) => ['config', word]) },
      async run({ all }, call) {
        const found = await readLeniently(sources, call);
        const settings = NAMES.map((name) => rowOf(found, name)).filter(({ source }) => all || source !== 'default');
        return { path: found.path, settings, defaults: NAMES.length - settings.length };
      },
      present({ path, settings, defaults }, style) {
        const rows = settings.map(({ name, value = '-', source, problem }) => [
          name,
          source,
          problem ? style.bad(`Not valid. ${problem}`) : value,
        ]);
        const others = `${rows.length > 0 ? 'The others have their defaults' : 'Every setting has its default'}: ${style.command({ operation: 'config_view', input: { all: true } })}`;
        return [
          ...(rows.length > 0 ? [table(style, ['NAME', 'FROM', 'VALUE'], rows), ''] : []),
          style.dim(`The file is ${path}`),
          ...(defaults > 0 ? [style.dim(others)] : []),
        ].join('\n');
      },
      failed: ({ settings }) => settings.some(({ problem }) => problem),
    }),
    defineControl({
      name: 'config_get',
      description: 'Print the value in force of one setting. A secret is masked.',
      input: z.object({ name: nameField }),
      output: settingRow,
      cli: { words: ['config', 'get'], ...byName },
      async run({ name }, call) {
        const row = rowOf(await readLeniently(sources, call), knownName(name));
        const remedy = `To set it: ${call.command({ operation: 'config_set', input: { name: row.name, value: 'VALUE' } })}`;
        if (row.problem)
          throw new ExaError({
            code: 'invalid_setting',
            message: `${row.name} (${row.source}) is not valid. ${row.problem}`,
            remedy,
          });
        if (row.value === undefined)
          throw new ExaError({ code: 'not_found', message: `${row.name} is not set.`, remedy });
        if (row.value.includes(REDACTED)) call.report({ type: 'notice', message: 'A secret is never printed.' });
        return row;
      },
      present: ({ value = '' }) => value,
    }),
    defineControl({
      name: 'config_set',
      description: 'Write a setting to config.yaml, or with --context to that context of it.',
      input: z.object({ name: nameField, value: z.string().describe('Its value, or - to read a secret from stdin.') }),
      output: written,
      cli: { words: ['config', 'set'], ...byName, args: ['name', 'value'], secret: 'value' },
      async run({ name: typed, value }, call) {
        const name = knownName(typed);
        if (!storableOf(NAMES, context !== undefined).includes(name)) {
          const message = `${context ? 'A context' : 'config.yaml'} cannot set ${name}.`;
          throw new ExaError({ code: 'invalid_input', message, remedy: 'Give it as a variable.' });
        }
        requireValid(name, value);
        const found = await openForChange();
        const text = value.trim();
        if (name === 'EXA_CONTEXT' && !found.contexts.has(text)) throw await noSuchContext(text, found);
        await editConfig(found.path, (file) => file.set(context, name, text));
        await noteIfHidden(sources, name, context ? `context ${context}` : 'config.yaml', call);
        return { name, path: found.path, context };
      },
      present: (done) => `Set ${done.name} in ${placeOf(done)}.`,
    }),
    defineControl({
      name: 'config_unset',
      description: 'Remove a setting from config.yaml, or with --context from that context of it.',
      input: z.object({ name: nameField }),
      output: written.extend({ wasSet: z.boolean() }),
      cli: { words: ['config', 'unset'], ...byName },
      async run({ name: typed }, call) {
        const { path } = await openForChange();
        let [name, wasSet] = [settingNameOf(typed), false];
        await editConfig(path, (file) => {
          // A misspelt line can be removed too.
          wasSet = name !== 'CONTEXTS' && file.unset(context, name);
          if (!wasSet) name = knownName(typed);
          wasSet ||= file.unset(context, name);
        });
        if (NAMES.includes(name as SettingName)) await noteIfHidden(sources, name as SettingName, 'default', call);
        return { name, path, context, wasSet };
      },
      present: (done) =>
        done.wasSet ? `Removed ${done.name} from ${placeOf(done)}.` : `${done.name} is not in ${placeOf(done)}.`,
    }),
  ];
}
