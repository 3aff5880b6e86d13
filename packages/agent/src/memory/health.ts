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
    description: 'Show who you are, which model answers, and how memory recalls.',
    input: z.object({}),
    output: z.object({
      principal: z.string(),
      tenant: z.string(),
      isAdmin: z.boolean(),
      backend: z.string().nullable(),
      /** The same as `backend`. */
      type: z.string().nullable(),
      model: z.string().nullable(),
      /** Whether a question can be answered. */
      ok: z.boolean(),
      memory: healthSchema.extend({ enabled: z.boolean(), active: z.boolean() }),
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
      const { principal, tenant, mayRead } = call;
      const backend = model?.backend ?? null;
      return {
        principal,
        tenant,
        isAdmin: memories.admins.includes(principal) && !mayRead,
        backend,
        type: backend,
        model: model?.name ?? null,
        ok: Boolean(model),
        memory: { ...memory, enabled: memories.isOn, active: memories.isOn && memory.mode !== 'failed' },
        skipped,
      };
    },
    failed: ({ ok }) => !ok,
    present: ({ principal, tenant, isAdmin, backend, model, memory, skipped }, style) =>
      [
        `Model   ${model ? `${model} (${backend})` : style.bad('None')}`,
        ...skipped.map(({ reason, remedy }) => style.paragraph('        ', `${reason} ${remedy}`)),
        style.paragraph('Memory  ', describe(memory)),
        `You     ${principal}, ${isAdmin ? 'an admin of' : 'in'} the tenant ${tenant}`,
      ].join('\n'),
  });
}
