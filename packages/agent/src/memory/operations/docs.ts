import {
  type Call,
  clip,
  defineControl,
  ExaError,
  lackOfConsent,
  type Operation,
  type Style,
  table,
} from '@exaops/core';
import { z } from 'zod';
import { folderName, type Memories } from '../create-memories.ts';
import {
  bucketField,
  confirmationField,
  consent,
  erasure,
  limitField,
  memoryWords,
  nameField,
  queryField,
  searchSchema,
  withNotice,
} from './common.ts';

/** A page that a model is given whole, with room to say where the rest is. */
const MODEL_PAGE = 5000;
const WHOLE = 1_000_000;
const EXCERPT = 240;

const passagesSchema = searchSchema.extend({
  hits: z.array(z.object({ path: z.string(), heading: z.string(), citation: z.string(), text: z.string() })),
});
const pageSchema = z.object({ path: z.string(), title: z.string(), text: z.string(), next: z.int().optional() });
const sharedBucket = bucketField.default('shared').describe('Who sees it.');

const pageSize = ({ origin }: Call): number => (origin === 'model' ? MODEL_PAGE : WHOLE);

function presentPage({ path, text, next }: z.output<typeof pageSchema>, style: Style): string {
  const rest =
    next === undefined
      ? ''
      : `\n\nThe rest: ${style.command({ operation: 'read_doc', input: { path, offset: next } })}`;
  return `${style.strong(path)}\n\n${text.trimEnd()}${rest}`;
}

const presentPassages =
  (shorten: (text: string) => string) =>
  (found: z.output<typeof passagesSchema>, style: Style): string =>
    withNotice(
      found.hits.map(
        ({ citation, heading, text }) =>
          `${style.strong(citation)}  ${heading}\n${style.paragraph('  ', shorten(text))}`,
      ),
      found,
      style,
    );

export function docsOperations(memories: Memories): Operation[] {
  const search = ({ query, limit }: { query: string; limit: number }, call: Call) =>
    memories.use(call, async ({ knowledge }) => {
      const found = await knowledge.search(query, { limit, signal: call.signal });
      return { ...found, ...memories.modeOf(found) };
    });
  const query = queryField.describe('What to look for.');

  return [
    defineControl({
      name: 'search_knowledge',
      description: "Get the passages of the runbooks, the team's documents and Exa's manual that answer a question.",
      audience: 'anyone',
      isBacked: memories.isOn,
      input: z.object({ query, limit: limitField(4, 20) }),
      output: passagesSchema,
      access: { reach: 'personal' },
      cli: { words: memoryWords('knowledge'), args: ['query'], rest: true },
      http: { method: 'GET', path: '/memory/knowledge' },
      run: search,
      present: presentPassages((text) => text),
    }),
    defineControl({
      name: 'search_docs',
      description: "Find documents in Exa's manual, the runbooks and your own folders, each with an excerpt.",
      audience: 'anyone',
      input: z.object({ query, limit: limitField(8, 50) }),
      output: passagesSchema,
      access: { reach: 'personal' },
      cli: { words: ['docs', 'search'], args: ['query'], rest: true },
      http: { method: 'GET', path: '/docs/search' },
      run: search,
      present: presentPassages((text) => clip(text, EXCERPT)),
    }),
    defineControl({
      name: 'read_doc',
      description: 'Read one document.',
      audience: 'anyone',
      input: z.object({
        path: queryField.describe('As a search or the list gives it, such as manual/cli.md.'),
        offset: z.int().min(0).default(0).describe('Where to begin, in characters.'),
      }),
      output: pageSchema,
      access: { reach: 'personal' },
      cli: { words: ['docs', 'read'], args: ['path'] },
      http: { method: 'GET', path: '/docs/read' },
      run: ({ path, offset }, call) =>
        memories.use(call, ({ knowledge }) => knowledge.read(path, { offset, characters: pageSize(call) })),
      present: presentPage,
    }),
    defineControl({
      name: 'list_docs',
      description: 'List the documents.',
      audience: 'anyone',
      input: z.object({}),
      output: z.object({ documents: z.array(pageSchema.pick({ path: true, title: true })) }),
      access: { reach: 'personal' },
      cli: { words: ['docs', 'list'] },
      http: { method: 'GET', path: '/docs' },
      run: (_input, call) => memories.use(call, async ({ knowledge }) => ({ documents: await knowledge.list() })),
      present: ({ documents }, style) =>
        table(
          style,
          ['PATH', 'TITLE'],
          documents.map(({ path, title }) => [path, title]),
        ),
    }),
    defineControl({
      name: 'get_howto',
      description: 'Read the one document that best tells how to do something.',
      audience: 'anyone',
      input: z.object({ question: queryField.describe('What you want to do.') }),
      output: searchSchema.extend({ page: pageSchema.optional() }),
      access: { reach: 'personal' },
      cli: { words: ['docs', 'howto'], args: ['question'], rest: true },
      http: { method: 'GET', path: '/docs/howto' },
      run: ({ question }, call) =>
        memories.use(call, async ({ knowledge }) => {
          const found = await knowledge.howTo(question, { characters: pageSize(call) });
          return { ...found, ...memories.modeOf(found) };
        }),
      present: (found, style) => withNotice(found.page ? [presentPage(found.page, style)] : [], found, style),
    }),
    defineControl({
      name: 'docs_ingest',
      description: 'Copy a folder of Markdown and text into memory, or bring its copy up to date. For admins.',
      input: z.object({
        folder: queryField.describe('Its path, on the computer where Exa runs.'),
        name: nameField.optional().describe("What its documents' paths begin with. Default: the folder's name."),
        bucket: sharedBucket,
      }),
      output: searchSchema.extend({
        name: z.string(),
        added: z.int(),
        changed: z.int(),
        unchanged: z.int(),
        removed: z.int(),
        skipped: z.array(z.object({ path: z.string(), reason: z.string() })),
      }),
      access: { reach: 'shared', standing: 'operators' },
      cli: { words: ['docs', 'ingest'], args: ['folder'] },
      http: { method: 'POST', path: '/docs/ingest' },
      async run({ folder, name = folderName(folder), bucket }, call) {
        const { principal, signal } = call;
        if (!memories.isOperator(call)) {
          const message = `Folders are ingested by admins, and ${principal} is not one.`;
          throw new ExaError({ code: 'forbidden', message, remedy: 'Ask an admin.' });
        }
        call.report({ type: 'progress', message: `Reading ${folder}.` });
        const done = await memories
          .use(call, ({ knowledge }) => knowledge.ingest({ name, folder, bucket, signal }))
          .catch((cause) => {
            if (!ExaError.isInstance(cause) || cause.code !== 'conflict') throw cause;
            const again = call.command({ operation: 'docs_ingest', input: { folder, bucket, name: `${name}-2` } });
            throw new ExaError({
              code: 'conflict',
              message: cause.message,
              remedy: `Remove that one, or give this another name: ${again}`,
            });
          });
        return { ...done, ...memories.modeOf(done), name };
      },
      present(done, style) {
        const { name, added, changed, unchanged, removed, skipped } = done;
        const lines = skipped.map(({ path, reason }) => `\n${style.warn('Skipped')} ${path}: ${reason}.`);
        return withNotice(
          [`${name}: ${added} added, ${changed} changed, ${unchanged} unchanged, ${removed} removed.${lines.join('')}`],
          done,
          style,
        );
      },
    }),
    defineControl({
      name: 'docs_remove',
      description:
        "Erase the copy of a folder that was ingested, or has left EXA_DOCS_FOLDERS. The folder's files stay.",
      input: z.object({ name: nameField.describe('Its name.'), bucket: sharedBucket, confirmation: confirmationField }),
      access: { reach: 'shared' },
      cli: { words: ['docs', 'remove'], args: ['name'], consent },
      http: { method: 'POST', path: '/docs/remove' },
      ...erasure,
      async run({ name, bucket, confirmation }, call) {
        const loss = `${bucket === 'owner' ? 'You' : 'The team'} would lose every document of ${name}.`;
        if (!confirmation) throw lackOfConsent(consent, call.origin, loss);
        const erased = await memories.use(call, ({ knowledge }) => knowledge.remove(name, bucket));
        if (erased.memories > 0) return erased;
        const remedy =
          'Check its name and its bucket. A folder of EXA_DOCS_FOLDERS must first be taken out of that setting.';
        throw new ExaError({ code: 'not_found', message: `No folder was ingested as ${name}.`, remedy });
      },
    }),
  ];
}
