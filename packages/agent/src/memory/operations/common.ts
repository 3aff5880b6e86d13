import { count, ExaError, listOf, type Style } from '@exaops/core';
import type { ErasurePreview, MemoryRecord } from '@exaops/memory';
import { z } from 'zod';
import type { Memories } from '../create-memories.ts';

export const memoryWords = (...words: string[]): string[] => ['agent', 'memory', ...words];

export const nameField = z.string().trim().min(1).max(300);
export const queryField = z.string().trim().min(1).max(2000);
export const bucketField = z.enum(['owner', 'project', 'shared']);
export const writtenBucket = bucketField.default('owner').describe('Who sees it. All but owner are for admins.');
export const limitField = (usual: number, most: number) =>
  z.int().min(1).max(most).default(usual).describe('How many at most.');

/** What the CLI fills in from `--yes` or a prompt. */
export const consent = { field: 'confirmation', value: 'erase-owned-memory' } as const;

export const confirmationField = z.literal(consent.value).optional().describe('Says that the erasure is meant.');

const ifAny = (many: number, noun: string): string[] => (many > 0 ? [count(many, noun)] : []);

export function describeLoss({ counts, threads }: ErasurePreview, views = 0): string {
  const tally = (isOwn: boolean): string[] =>
    counts
      .filter(({ bucket }) => (bucket === 'owner') === isOwn)
      .map(
        ({ kind, bucket, count: many }) =>
          `${many} ${kind}${many === 1 ? '' : kind === 'fix' ? 'es' : 's'}${isOwn ? '' : ` (${bucket})`}`,
      );
  const [own, others] = [[...tally(true), ...ifAny(threads, 'session'), ...ifAny(views, 'view')], tally(false)];
  return `You would lose ${own.join(', ') || 'nothing of your own'}.${others.length > 0 ? ` The team would lose ${others.join(', ')}.` : ''}`;
}

export function requireOn({ isOn }: Memories): void {
  if (!isOn)
    throw new ExaError({ code: 'not_configured', message: 'Memory is off.', remedy: 'Set EXA_MEMORY to true.' });
}

export const searchSchema = z.object({
  mode: z.enum(['hybrid', 'partial', 'lexical', 'vector']),
  notice: z.string().optional(),
});

/** Results, and then how they were found if that was less than it could be. */
export const withNotice = (parts: string[], { notice }: { notice?: string | undefined }, style: Style): string =>
  [...(parts.length > 0 ? parts : ['Nothing matches.']), ...(notice ? [style.dim(notice)] : [])].join('\n\n');

export const memorySchema = z.object({
  id: z.string(),
  kind: z.string(),
  bucket: bucketField,
  status: z.string(),
  topic: z.string(),
  text: z.string(),
  data: z.record(z.string(), z.unknown()),
  provenance: z.object({
    author: z.string(),
    source: z.string(),
    thread: z.string().optional(),
    refs: z.array(z.string()),
  }),
  at: z.string(),
}) satisfies z.ZodType<Partial<Record<keyof MemoryRecord, unknown>>>;

/** The whole text, since a reviewer approves all of it. */
export function presentMemory(memory: z.output<typeof memorySchema>, style: Style): string {
  const { id, kind, status, bucket, topic, text, data, provenance, at } = memory;
  const standing = kind === 'fix' ? data.status : status;
  const head = `${style.strong(id)}  ${kind}, ${standing}, ${bucket}  ${style.dim(`from ${provenance.source}, ${at.slice(0, 16).replace('T', ' ')} UTC`)}`;
  return `${head}\n${style.paragraph('  ', [topic, text, data.reason].filter(Boolean).join('\n'))}`;
}

export const oneMemory = {
  output: z.object({ memory: memorySchema }),
  present: ({ memory }: { memory: z.output<typeof memorySchema> }, style: Style): string =>
    presentMemory(memory, style),
};

export const rememberedSchema = z.object({
  outcome: z.enum(['created', 'replaced', 'duplicate', 'echo']),
  memory: memorySchema,
});
type Remembered = z.output<typeof rememberedSchema>;

export function presentPreference({ outcome, memory: { id, status, topic, text } }: Remembered, style: Style): string {
  const said = `${topic}: "${text}"`;
  const command = (operation: string): string => style.command({ operation, input: { id } });
  if (status === 'pending')
    return `This preference would replace another, so it awaits your review. ${said}\nTo keep it: ${command('memory_review_approve')}`;
  if (status !== 'active') return `This preference was ${status}, and is not kept. ${said}`;
  const lead =
    outcome === 'duplicate' ? 'was kept already' : `is kept${outcome === 'replaced' ? ', in place of the last' : ''}`;
  return `This preference ${lead}. ${said}\nTo erase it: ${command('memory_delete')}`;
}

const erasedSchema = z.object({
  memories: z.int(),
  threads: z.int(),
  views: z.int().optional(),
  notice: z.string().optional(),
});

export const erasure = {
  output: erasedSchema,
  present: ({ memories, threads, views = 0, notice = '' }: z.output<typeof erasedSchema>): string =>
    `Erased ${listOf([count(memories, 'record'), count(threads, 'session'), ...ifAny(views, 'view')])}. ${notice}`.trim(),
};
