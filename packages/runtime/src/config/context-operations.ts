import { resolve } from 'node:path';
import { defineControl, ExaError, type Operation, table } from '@exaops/core';
import { z } from 'zod';
import { type Layers, layerOf, noSuchContext, type SettingSources, textOf } from '../client/setting-layers.ts';
import type { SettingName } from '../settings-schema.ts';
import { readLeniently, requireValid, rowOf } from './configuration.ts';
import { editConfig } from './edit-file.ts';
import { noteIfHidden } from './setting-operations.ts';

const words = (...last: string[]): string[] => ['config', 'contexts', ...last];
const chosen = z.object({ name: z.string().describe("The context's name.") });
const byName = { args: ['name'], completes: { name: 'contexts' } } as const;
const named = z.object({ name: z.string() });

export function contextOperations(sources: SettingSources): Operation[] {
  async function having(name: string): Promise<Layers> {
    const found = await readLeniently(sources);
    if (!found.contexts.has(name)) throw await noSuchContext(name, found);
    return found;
  }

  return [
    defineControl({
      name: 'config_contexts',
      description: 'List the contexts, which are named groups of settings.',
      input: z.object({}),
      output: z.object({
        contexts: z.array(
          named.extend({ isCurrent: z.boolean(), url: z.string().optional(), settings: z.array(z.string()) }),
        ),
      }),
      cli: { words: words(), aliases: [words('list'), ['config', 'get-contexts']] },
      async run(_input, call) {
        const found = await readLeniently(sources, call);
        return {
          contexts: [...found.contexts].map(([name, values]) => ({
            name,
            isCurrent: name === textOf(found.layers, 'EXA_CONTEXT'),
            url: rowOf({ ...found, layers: [{ values, where: '', source: '' }] }, 'EXA_URL').value,
            settings: Object.keys(values),
          })),
        };
      },
      present({ contexts }, style) {
        if (contexts.length === 0)
          return `No contexts. To add one: ${style.command({ operation: 'config_contexts_add', input: { name: 'NAME', url: 'URL' } })}`;
        const rows = contexts.map(({ name, isCurrent, url = '-', settings }) => [
          name,
          isCurrent ? 'yes' : '-',
          url,
          settings.join(', ') || '-',
        ]);
        return table(style, ['NAME', 'CURRENT', 'SERVER', 'SETS'], rows);
      },
    }),
    defineControl({
      name: 'config_contexts_current',
      description: 'Print the name of the context in force.',
      input: z.object({}),
      output: named.extend({ source: z.string() }),
      cli: {
        words: words('current'),
        aliases: [
          ['config', 'current'],
          ['config', 'current-context'],
        ],
      },
      async run(_input, call) {
        const { layers } = await readLeniently(sources, call);
        const layer = layerOf(layers, 'EXA_CONTEXT');
        if (layer) return { name: textOf(layers, 'EXA_CONTEXT'), source: layer.source };
        const remedy = `See them with: ${call.command({ operation: 'config_contexts', input: {} })}`;
        throw new ExaError({ code: 'not_found', message: 'No context is in force.', remedy });
      },
      present: ({ name }) => name,
    }),
    defineControl({
      name: 'config_contexts_use',
      description: 'Make a context the current one. `config unset context` leaves it again.',
      input: chosen,
      output: named,
      cli: {
        words: words('use'),
        aliases: [
          ['config', 'use'],
          ['config', 'use-context'],
        ],
        ...byName,
      },
      async run({ name }, call) {
        await editConfig((await having(name)).path, (file) => file.set(undefined, 'EXA_CONTEXT', name));
        await noteIfHidden(sources, 'EXA_CONTEXT', 'config.yaml', call);
        return { name };
      },
      present: ({ name }) => `The current context is ${name}.`,
    }),
    defineControl({
      name: 'config_contexts_add',
      description: 'Add a context, for a server or for a cluster.',
      input: z.object({
        name: z
          .string()
          .regex(/^\w[\w.@:/-]{0,99}$/, 'expected one word, such as prod')
          .describe("The context's name."),
        url: z.string().optional().describe('The server that its commands run on.'),
        kubeconfig: z.string().optional().describe('Its kubeconfig.'),
        kubeContext: z.string().optional().describe('Its context of the kubeconfig.'),
      }),
      output: named.extend({ hasServer: z.boolean() }),
      cli: { words: words('add'), args: ['name'] },
      async run({ name, url, kubeconfig, kubeContext }, call) {
        const { path, contexts } = await readLeniently(sources);
        if (contexts.has(name)) {
          const change = {
            operation: 'config_set',
            input: { name: 'NAME', value: 'VALUE' },
            flags: { '--context': name },
          };
          const message = `There is a context ${name} already.`;
          throw new ExaError({ code: 'conflict', message, remedy: `To change it: ${call.command(change)}` });
        }
        // It must name the same file from any folder.
        const file = kubeconfig?.trim() && !kubeconfig.startsWith('~') ? resolve(kubeconfig) : kubeconfig;
        const values = Object.entries({ EXA_URL: url, KUBECONFIG: file, EXA_KUBE_CONTEXT: kubeContext }).filter(
          (entry): entry is [SettingName, string] => entry[1] !== undefined,
        );
        for (const entry of values) requireValid(...entry);
        await editConfig(path, (editor) => {
          editor.addContext(name);
          for (const entry of values) editor.set(name, ...entry);
        });
        return { name, hasServer: url !== undefined };
      },
      present({ name, hasServer }, { command }) {
        const key = {
          operation: 'config_set',
          input: { name: 'EXA_API_KEY', value: '-' },
          flags: { '--context': name },
        };
        return [
          `Added the context ${name}.`,
          ...(hasServer ? [`To give it its key: ${command(key)}`] : []),
          `To make it current: ${command({ operation: 'config_contexts_use', input: { name } })}`,
        ].join('\n');
      },
    }),
    defineControl({
      name: 'config_contexts_delete',
      description: 'Delete a context with its settings.',
      input: chosen,
      output: named.extend({ wasCurrent: z.boolean() }),
      cli: { words: words('delete'), aliases: [['config', 'delete-context']], ...byName },
      async run({ name }) {
        const { path, layers } = await having(name);
        const wasCurrent = textOf(layers.slice(-1), 'EXA_CONTEXT') === name;
        await editConfig(path, (file) => {
          file.deleteContext(name);
          if (wasCurrent) file.unset(undefined, 'EXA_CONTEXT');
        });
        return { name, wasCurrent };
      },
      present: ({ name, wasCurrent }) =>
        `Deleted the context ${name}.${wasCurrent ? ' It was the current one, so commands now run with none.' : ''}`,
    }),
  ];
}
