import { type Call, defineControl, type Examination, type Operation, toExaError } from '@exaops/core';
import { z } from 'zod';
import type { ModelSettings } from '../backends/model-settings.ts';
import { selectModel } from '../backends/select-model.ts';
import { describeSkipped, type Memories } from './create-memories.ts';

const healthSchema = z.object({
  mode: z.enum(['off', 'failed', 'lexical', 'partial', 'vector', 'hybrid']),
  embedder: z.string().optional(),
  notice: z.string().optional(),
});
type Health = z.output<typeof healthSchema>;

async function healthOf(memories: Memories, call: Call): Promise<Health> {
  if (!memories.isOn) return { mode: 'off' };
  try {
    return await memories.use(call, async (_mine, whole) => {
      // First, since the folders' passages may await the embedder.
      const unread = await whole.readFolders();
      const skipped = memories.isOperator(call) ? unread.map(describeSkipped) : [];
      const status = await whole.status({ signal: call.signal });
      const { mode, notice } = memories.modeOf(status);
      const more = skipped.length > 3 ? [`So were ${skipped.length - 3} more files.`] : [];
      return {
        mode,
        notice: [notice ?? [], skipped.slice(0, 3), more].flat().join(' ') || undefined,
        embedder: status.model,
      };
    });
  } catch (error) {
    const { message, remedy } = toExaError(error);
    return { mode: 'failed', notice: `${message} ${remedy}` };
  }
}

const describe = ({ mode, embedder, notice }: Health): string =>
  notice ?? (mode === 'off' ? 'Off, by EXA_MEMORY.' : `Recall is by words and by meaning, with ${embedder}.`);

export function memoryExamination(memories: Memories): Examination {
  const name = 'Memory';
  return {
    name,
    async run(call) {
      const health = await healthOf(memories, call);
      return [
        {
          name,
          status: health.mode === 'failed' ? 'failed' : health.notice ? 'warning' : 'ok',
          detail: describe(health),
        },
      ];
    },
  };
}

export function infoOperation(settings: ModelSettings, memories: Memories): Operation {
  return defineControl({
    name: 'agent_status',
    description: 'Show which model answers, and how memory recalls.',
    input: z.object({}),
    output: z.object({
      backend: z.string().nullable(),
      model: z.string().nullable(),
      /** Whether a question can be answered. */
      ok: z.boolean(),
      memory: healthSchema,
      skipped: z.array(z.object({ backend: z.string(), reason: z.string(), remedy: z.string() })),
    }),
    access: { reach: 'personal' },
    cli: { words: ['agent', 'status'] },
    http: { method: 'GET', path: '/info' },
    async run(_input, call) {
      const [{ model, skipped }, memory] = await Promise.all([
        selectModel(settings, { signal: call.signal }),
        healthOf(memories, call),
      ]);
      return { backend: model?.backend ?? null, model: model?.name ?? null, ok: Boolean(model), memory, skipped };
    },
    failed: ({ ok }) => !ok,
    present: ({ backend, model, memory, skipped }, style) =>
      [
        `Model   ${model ? `${model} (${backend})` : style.bad('None')}`,
        ...skipped.map(({ reason, remedy }) => style.paragraph('        ', `${reason} ${remedy}`)),
        style.paragraph('Memory  ', describe(memory)),
      ].join('\n'),
  });
}
