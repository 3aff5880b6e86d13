import { z } from 'zod';
import { parseJson } from '../failure-reason.ts';
import type { StreamedCall } from '../history.ts';

/** What models are trained to put before a call. Nothing else is written so. */
const TAGS = ['<tool_call>', '<|python_tag|>', '[TOOL_CALLS]'];
export const FENCE = '```';
/** A longer one comes before the one that it begins with. */
const WRAPPINGS = [...TAGS, '</tool_call>', '```json', '```tool_call', FENCE, ';', ','];

/** How the JSON of a call can begin, less its spaces. */
const OPENINGS = ['name', 'arguments', 'parameters', 'type', 'function', 'tool', 'tool_calls', 'id'].flatMap((key) => [
  `{"${key}"`,
  `[{"${key}"`,
]);

const given = z.union([z.record(z.string(), z.unknown()), z.string(), z.null()]).optional();
const envelope = { id: z.unknown().optional(), type: z.literal('function').optional() };
const flatCall = z
  .strictObject({
    ...envelope,
    name: z.string().optional(),
    tool: z.string().optional(),
    arguments: given,
    parameters: given,
  })
  .transform(({ name, tool, arguments: input, parameters }) => ({
    name: name ?? tool ?? '',
    input: input ?? parameters,
  }))
  .refine(({ name }) => /^[\w.-]{1,64}$/.test(name));
const oneCall = z.union([
  flatCall,
  z.strictObject({ ...envelope, function: flatCall }).transform((call) => call.function),
]);
const manyCalls = z.array(oneCall).min(1);
const callsSchema = z.union([
  oneCall.transform((call) => [call]),
  manyCalls,
  z.strictObject({ tool_calls: manyCalls }).transform((reply) => reply.tool_calls),
]);
const BROKEN_CALL = /^\[?\s*\{\s*"name"\s*:\s*"([\w.-]{1,64})"\s*,\s*"(?:arguments|parameters)"/;

/** Broken JSON becomes a call with its text for arguments, so that the model is told what is wrong. */
function callsIn(json: string): StreamedCall[] {
  const value = parseJson(json);
  if (value === undefined)
    return (
      BROKEN_CALL.exec(json)
        ?.slice(1)
        .map((name) => ({ name, json })) ?? []
    );
  return (callsSchema.safeParse(value).data ?? []).map(({ name, input }) => ({
    name: name.replace(/^functions\./, ''),
    json: typeof input === 'string' ? input : input ? JSON.stringify(input) : '',
  }));
}

/** The length of the JSON that `text` begins with, if its brackets close. */
function lengthOfJson(text: string): number | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\]|\\.)*(?:"|\\?$)|[[\]{}]|<\/tool_call>|```/gs)) {
    if (token === '{' || token === '[') depth++;
    else if (token === '}' || token === ']') depth--;
    else if (!token.startsWith('"')) return index;
    if (depth === 0) return index + 1;
  }
  return undefined;
}

export interface Setting {
  /** Whether the reply has ended. */
  isWhole: boolean;
  /** Whether no words came before. */
  isFirst: boolean;
  isOffered(name: string): boolean;
  /** Whether the model was shown this JSON, and so only quotes it. */
  wasShown(json: string): boolean;
}

/** The first `length` characters hold `calls`, or are text if there are none. Otherwise, what must come before it can tell. */
export type Reading = { length: number; calls: StreamedCall[] } | 'more' | 'closing bracket';

/** Reads what may be calls from the start of `text`. */
export function readCalls(text: string, { isWhole, isFirst, isOffered, wasShown }: Setting): Reading {
  const calls: StreamedCall[] = [];
  let isTagged = false;
  let at = 0;
  const asText = (length = at): Reading => ({ length: Math.max(1, length), calls: [] });
  // A name that was not offered is a call only if it looks like one, and is all that the reply holds.
  const isMeant = ({ name, json }: StreamedCall): boolean =>
    isTagged || isOffered(name) || (isFirst && name.includes('_') && json !== '');

  for (;;) {
    const rest = text.slice(at).trimStart();
    const gap = text.slice(at, text.length - rest.length);
    const squeezed = rest.slice(0, 200).replace(/\s+/g, '');
    const isOpening = OPENINGS.some((opening) => squeezed.startsWith(opening));
    const mayGrow = (whole: string, start: string): boolean => whole.length > start.length && whole.startsWith(start);
    if (!isWhole && WRAPPINGS.some((wrapping) => mayGrow(wrapping, rest))) return 'more';
    if (!isWhole && rest.length < 200 && OPENINGS.some((opening) => mayGrow(opening, squeezed))) return 'more';
    if (!rest) return calls.length > 0 ? { length: text.length, calls } : asText(text.length);

    const wrapping = WRAPPINGS.find((each) => rest.startsWith(each));
    if (wrapping) {
      isTagged ||= TAGS.includes(wrapping);
      at += gap.length + wrapping.length;
    } else if (isOpening) {
      const length = lengthOfJson(rest) ?? (isWhole ? rest.length : undefined);
      if (length === undefined) return 'closing bracket';
      const json = rest.slice(0, length);
      const found = callsIn(json);
      if (found.length === 0 || !found.every(isMeant) || wasShown(json))
        return isTagged && calls.length > 0 ? { length: at, calls } : asText(at + gap.length + length);
      calls.push(...found);
      at += gap.length + length;
    } else {
      // With words on both sides, or after it in its line, JSON is part of an answer.
      const standsApart = isFirst && gap.includes('\n') && calls.every(({ name }) => isOffered(name));
      return calls.length > 0 && (isTagged || standsApart) ? { length: at, calls } : asText();
    }
  }
}
