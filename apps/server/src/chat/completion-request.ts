import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { parseRequest } from '../parse-request.ts';
import { Refusal } from '../refusal.ts';

export const MODEL = 'exa';

const MOST_INSTRUCTIONS = 20_000;

export const sessionName = z
  .string()
  .regex(/^[A-Za-z\d][\w.:-]{0,127}$/, 'Expected up to 128 letters, digits and ._:- that begin with a letter or digit');

export const decisionSchema = z.object({ action_id: z.string().min(1), decision: z.enum(['approve', 'deny']) });

const partSchema = z.looseObject({ type: z.string(), text: z.string().optional() });

/** Sampling fields and the client's own tools are accepted, and have no effect. */
export const completionRequestSchema = z.object({
  model: z.string().max(200).nullish().describe('`exa/SKILL` chooses a skill. Any other name lets the router choose.'),
  messages: z.array(z.object({ role: z.string(), content: z.union([z.string(), z.array(partSchema)]).nullish() })),
  stream: z.boolean().nullish(),
  stream_options: z.object({ include_usage: z.boolean().nullish() }).nullish(),
  n: z.literal(1).nullish(),
  user: z.string().nullish().describe('The session, if X-Session-ID names none.'),
  action: decisionSchema.nullish().describe("Answers the session's proposal, in place of a question."),
  recording: z.array(z.unknown()).nullish().describe('For a replay: tool results to answer from. No tool then runs.'),
  metadata: z
    .object({
      namespace: z.string().optional(),
      // OpenAI's own clients send the values of `metadata` as text.
      read_only: z.union([z.boolean(), z.stringbool()]).optional(),
      examlops_read_only: z.union([z.boolean(), z.stringbool()]).optional(),
    })
    .nullish(),
});

type Message = z.output<typeof completionRequestSchema>['messages'][number];

export interface CompletionRequest {
  /** As the client knows it. */
  session: string;
  model: string;
  streams: boolean;
  wantsUsage: boolean;
  /** For the operation `ask`. */
  input: { session: string; question?: string } & Record<string, unknown>;
}

const badShape = (message: string, remedy: string): Refusal =>
  new Refusal(422, { code: 'invalid_input', message, remedy });

function textOf({ content }: Message): string {
  if (!Array.isArray(content)) return content ?? '';
  const other = content.find(({ text }) => text === undefined);
  if (other) throw badShape(`A message holds ${other.type}, and Exa reads only text.`, 'Send it as text.');
  return content.map(({ text }) => text).join('\n');
}

/** A client that keeps the conversation itself sends all of it each time. Exa cannot vouch for it, so it is evidence. */
function earlierTalk(messages: readonly Message[]): string | undefined {
  const lines = messages
    .filter(({ role }) => role === 'user' || role === 'assistant')
    .map((message) => `${message.role}: ${textOf(message)}`);
  return lines.length > 0 ? `The conversation so far, as the client tells it.\n${lines.join('\n')}` : undefined;
}

export function completionRequestOf(body: object, header: string | undefined): CompletionRequest {
  const refusal = (message: string): Refusal => badShape(message, 'See /api/openapi.json for its fields.');
  const { messages, action, metadata, user, ...request } = parseRequest(completionRequestSchema, body, refusal);
  // OpenAI means `user` for any name of a person, so one that cannot name a session is no error.
  const named = header
    ? parseRequest(z.object({ 'X-Session-ID': sessionName }), { 'X-Session-ID': header }, refusal)['X-Session-ID']
    : sessionName.safeParse(user).data;
  if (action && !named)
    throw badShape('An action is answered in its session.', "Send the X-Session-ID of the proposal's reply.");
  const last = messages.findLastIndex(({ role }) => role === 'user');
  const question = messages[last] && textOf(messages[last]).trim();
  if (!action && !question) throw badShape('There is no question.', 'End `messages` with one whose role is user.');

  const session = named ?? `s-${randomUUID()}`;
  const model = request.model ?? MODEL;
  const readOnly = Boolean(metadata?.read_only || metadata?.examlops_read_only);
  const instructions = messages
    .filter(({ role }) => role === 'system' || role === 'developer')
    .map(textOf)
    .join('\n\n');
  if (instructions.length > MOST_INSTRUCTIONS)
    throw badShape(`The system messages are over ${MOST_INSTRUCTIONS} characters.`, 'Shorten them.');
  return {
    session,
    model,
    streams: request.stream ?? false,
    wantsUsage: request.stream_options?.include_usage ?? false,
    input: {
      session: readOnly ? `${session}.read-only` : session,
      readOnly,
      namespace: metadata?.namespace,
      instructions: instructions || undefined,
      ...(action
        ? { [action.decision]: action.action_id }
        : {
            question,
            recording: request.recording,
            skill: model.startsWith(`${MODEL}/`) ? model.slice(MODEL.length + 1) : undefined,
            attachment: named ? undefined : earlierTalk(messages.slice(0, last)),
          }),
    },
  };
}
