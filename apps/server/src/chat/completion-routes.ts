import { randomUUID } from 'node:crypto';
import { toExaError } from '@exaops/core';
import type { Exa } from '@exaops/runtime';
import { type Context, Hono } from 'hono';
import { onError } from '../errors.ts';
import { openStream } from '../event-stream.ts';
import { bodyOf } from '../read-body.ts';
import type { Served } from '../served.ts';
import { completionRequestOf, MODEL } from './completion-request.ts';
import { approvalIdOf, converse, type Reply } from './converse.ts';
import { withDecisionByWord } from './decision-by-word.ts';

function usageOf({ answer: { model } }: Reply): object {
  return {
    prompt_tokens: model.inputTokens,
    completion_tokens: model.outputTokens,
    total_tokens: model.inputTokens + model.outputTokens,
    prompt_tokens_details: { cached_tokens: model.cachedInputTokens },
  };
}

const endingOf = ({ answer: { action } }: Reply): object => ({
  finish_reason: 'stop',
  hitl_required: action !== undefined,
  ...(action && { action_id: approvalIdOf(action) }),
});

/** OpenAI's clients show the message alone, so it carries the remedy. */
function errorOf(error: unknown): { message: string; type: string; code: string; remedy: string } {
  const { code, message, remedy } = toExaError(error);
  return { message: `${message} ${remedy}`, type: code, code, remedy };
}

async function complete({ settings }: Exa, context: Context<Served>): Promise<Response> {
  const { actor, turns } = context.var;
  const request = completionRequestOf(await bodyOf(context), context.req.header('x-session-id'));
  const { input, opening } = await withDecisionByWord(request.input, actor, settings);
  const { signal } = context.req.raw;
  const head = { id: `chatcmpl-${randomUUID()}`, created: Math.floor(Date.now() / 1000), model: request.model };
  context.header('x-session-id', request.session);

  if (!request.streams) {
    const reply = await converse(turns, actor, input, { signal, opening });
    const trace = reply.tools.map((name) => ({ kind: 'tool', name, detail: 'completed' }));
    const message = { role: 'assistant', content: reply.text, refusal: null };
    const choice = { index: 0, message, logprobs: null, ...endingOf(reply), ...(trace.length > 0 && { trace }) };
    return context.json({
      ...head,
      object: 'chat.completion',
      choices: [choice],
      usage: usageOf(reply),
      exa: reply.answer,
    });
  }

  return openStream(context, async (write) => {
    let role: object | undefined = { role: 'assistant' };
    const send = (fields: object): Promise<void> =>
      write({ data: JSON.stringify({ ...head, object: 'chat.completion.chunk', ...fields }) });
    // A frame with news for kube-q has a choice too, since most programs read `choices[0]` unchecked.
    function sendChoice(delta: object, fields?: object, ending?: object): void {
      send({ choices: [{ index: 0, delta: { ...role, ...delta }, finish_reason: null, ...ending }], ...fields });
      role = undefined;
    }
    try {
      const reply = await converse(turns, actor, input, {
        signal,
        opening,
        onText: (content) => sendChoice({ content }),
        onProgress: (message) => sendChoice({}, { ki_event: { type: 'status', message } }),
        onTool: ({ operation, command }) =>
          sendChoice({}, { ki_event: { type: 'tool_call', tool_name: operation, message: command } }),
      });
      sendChoice({}, { exa: reply.answer }, endingOf(reply));
      if (request.wantsUsage) send({ choices: [], usage: usageOf(reply) });
    } catch (cause) {
      if (!write.isOpen) throw cause;
      const error = errorOf(cause);
      send({ error, ki_event: { type: 'error', message: error.message, fatal: true } });
    }
    await write({ data: '[DONE]' });
  });
}

async function modelsOf({ var: { actor } }: Context<Served>): Promise<Array<{ id: string }>> {
  const { skills } = (await actor.run('skills_list', {}, { origin: 'http' })) as { skills: Array<{ name: string }> };
  return [MODEL, ...skills.map(({ name }) => `${MODEL}/${name}`)].map((id) => ({
    id,
    object: 'model',
    created: 0,
    owned_by: MODEL,
  }));
}

/** OpenAI's chat API, under `/v1`. */
export function completionRoutes(exa: Exa): Hono<Served> {
  return new Hono<Served>()
    .post('/chat/completions', (context) => complete(exa, context))
    .get('/models', async (context) => context.json({ object: 'list', data: await modelsOf(context) }))
    .get('/models/:id{.+}', async (context) => {
      const model = (await modelsOf(context)).find(({ id }) => id === context.req.param('id'));
      return model ? context.json(model) : context.notFound();
    })
    .onError((error, context) => {
      // Its clients repeat a 409 and a 5xx unasked. Exa has tried again already where that can help.
      if (toExaError(error).code !== 'rate_limited') context.header('x-should-retry', 'false');
      return onError(error, context, errorOf(error));
    });
}
