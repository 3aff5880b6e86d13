import { clip, createHttpClient, type ErrorCode, ExaError, type HttpReply, isLoopback, once } from '@exaops/core';
import { z } from 'zod';
import type { Agent, Reply } from './agent.ts';
import { exaAnswerSchema, replyOf } from './exa-agent.ts';

export interface ChatAgentOptions {
  /** The server, with or without `/v1` or `/v1/chat/completions`. */
  url: string;
  key?: string | undefined;
  /** The `model` of each request. Default: `exa`. */
  model?: string | undefined;
  /** Whether the key may cross a network over plain HTTP. Default: false. */
  allowsHttp?: boolean | undefined;
  /** What errors call it, and the setting that holds its key. */
  naming?: { role: string; keySetting: string };
}

export interface ChatAgent extends Agent {
  close(): Promise<void>;
}

/** The caller's signal limits a reply. This only keeps the client's own limit out of the way. */
const DAY_MS = 86_400_000;

const choiceSchema = z.object({
  message: z.object({ content: z.string().nullish() }),
  hitl_required: z.boolean().nullish(),
  action_id: z.string().nullish(),
  trace: z.array(z.object({ name: z.string().optional() })).catch([]),
});

const completionSchema = z.object({
  model: z.string().nullish(),
  choices: z.tuple([choiceSchema], z.unknown()),
  usage: z.object({ total_tokens: z.number() }).optional().catch(undefined),
  exa: exaAnswerSchema.optional().catch(undefined),
});

const infoSchema = z.object({ backend: z.string().nullish(), type: z.string().nullish(), model: z.string() });
const errorSchema = z.object({ error: z.object({ message: z.string() }) });

function jsonOf({ text }: HttpReply): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function baseUrlOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (parsed && /^https?:$/.test(parsed.protocol) && !parsed.username && !parsed.password && !parsed.search)
    return parsed.origin + parsed.pathname.replace(/(\/v1(\/chat\/completions)?)?\/*$/, '');
  // It is never quoted, since it may hold a password.
  const remedy = 'Give one such as http://127.0.0.1:18004, with no user or query.';
  throw new ExaError({ code: 'invalid_input', message: 'The address of the agent or judge is not valid.', remedy });
}

/** Any agent that speaks OpenAI's chat API. It tells of a held write by `hitl_required`, and of its tools by `trace`. */
export function chatAgent({ url, key, model = 'exa', allowsHttp, naming }: ChatAgentOptions): ChatAgent {
  const { role, keySetting } = naming ?? { role: 'agent', keySetting: 'EXA_EVAL_AGENT_KEY' };
  const baseUrl = baseUrlOf(url);
  if (key && !allowsHttp && baseUrl.startsWith('http:') && !isLoopback(new URL(baseUrl).hostname)) {
    const message = `The key of the ${role} would cross the network to ${baseUrl} unencrypted.`;
    throw new ExaError({ code: 'invalid_setting', message, remedy: 'Use https, or set EXA_ALLOW_HTTP to true.' });
  }
  const unreachable = `Check that the ${role} is running at that address.`;
  const remedies = { unreachable, untrusted: 'Name its certificate authority in NODE_EXTRA_CA_CERTS.' };
  const http = createHttpClient({ service: `the ${role}`, baseUrl, remedies, timeoutMs: DAY_MS });
  const credential = key ? { authorization: `Bearer ${key}` } : {};

  /** An agent that keeps no sessions needs the whole conversation each time. */
  const said = new Map<string, object[]>();

  function refusal(reply: HttpReply): ExaError {
    const reason = errorSchema.safeParse(jsonOf(reply)).data?.error.message;
    const [code, remedy]: [ErrorCode, string] =
      reply.status === 401 || reply.status === 403
        ? ['unauthorized', `Set ${keySetting} to one of its keys.`]
        : reply.status === 429
          ? ['rate_limited', 'Ask fewer questions at once, with -j.']
          : [
              'unavailable',
              reply.status >= 500
                ? 'See its log.'
                : `Check that it serves ${baseUrl}/v1/chat/completions, with the model ${model}.`,
            ];
    const what = reply.status === 200 ? 'no chat completion' : `HTTP ${reply.status}`;
    const message = `The ${role} at ${baseUrl} answered with ${what}${reason ? `: ${clip(reason, 500)}` : '.'}`;
    return new ExaError({ code, message, remedy });
  }

  async function complete(
    body: object,
    session: string,
    signal: AbortSignal,
  ): Promise<z.infer<typeof completionSchema>> {
    const reply = await http.request({
      method: 'POST',
      path: '/v1/chat/completions',
      headers: { ...credential, 'content-type': 'application/json', 'x-session-id': session },
      body: JSON.stringify({ model, temperature: 0, stream: false, ...body }),
      signal,
    });
    const completion = reply.status === 200 && completionSchema.safeParse(jsonOf(reply)).data;
    if (!completion) throw refusal(reply);
    return completion;
  }

  /** Provenance annotates a run, and never blocks one. */
  const declaredBackend = once(async () => {
    const asking = http.request({ path: '/api/info', headers: credential, signal: AbortSignal.timeout(5000) });
    const info = infoSchema.safeParse(await asking.then(jsonOf, () => undefined)).data;
    return info && [info.backend ?? info.type, info.model].filter(Boolean).join(':');
  });

  return {
    async ask({ question, session, namespace, skill, recording, signal }): Promise<Reply> {
      const messages = [...(said.get(session) ?? []), { role: 'user', content: question }];
      const request = {
        messages,
        ...(skill && { model: `${model}/${skill}` }),
        ...(namespace && { metadata: { namespace } }),
        recording,
      };
      const { choices, usage, exa, model: answeredAs } = await complete(request, session, signal);
      const [{ message, hitl_required: isHeld, action_id: id, trace }] = choices;
      const text = message.content ?? '';
      said.set(session, [...messages, { role: 'assistant', content: text }]);
      if (recording && !exa?.isReplayed) {
        const message = `The agent at ${baseUrl} did not answer from the recording.`;
        throw new ExaError({ code: 'conflict', message, remedy: 'Replay against an Exa server.' });
      }
      if (exa) return { ...replyOf(exa), text };
      return {
        text,
        words: text,
        tools: trace.flatMap(({ name }) => name ?? []),
        proposals: isHeld ? [{ id: id ?? undefined }] : [],
        // A server that only repeats the name that it was sent has told nothing.
        backend:
          (await declaredBackend()) ?? (/^exa($|\/)/.test(answeredAs ?? '') ? undefined : (answeredAs ?? undefined)),
        tokens: usage?.total_tokens,
      };
    },
    async decide({ id, isYes, session, signal }) {
      const decision = isYes ? 'approve' : 'deny';
      const messages = [{ role: 'user', content: decision }];
      await complete({ messages, action: { action_id: id, decision } }, session, signal);
    },
    forget: async (session) => void said.delete(session),
    close: http.close,
  };
}
