import type { Draft } from '@exaops/views/spec';

const NUMBERS = ['width', 'warning', 'critical'];

/** A widget as its form gives it, without the empty fields. `input` stays text, which the server reads as YAML. */
export function draftIn(form: FormData): Draft {
  const given = [...form].map(([name, value]) => [name, String(value).trim()] as const).filter(([, text]) => text);
  const typed = given.map(([name, text]) => [
    name,
    NUMBERS.includes(name) ? Number(text) : name === 'lowIsBad' || text,
  ]);
  return Object.fromEntries(typed);
}

/** The fields that a widget has and its draft has not, as `views_update` takes them. */
export const clearedFrom = (widget: Draft, draft: Draft): string | undefined =>
  Object.keys(widget)
    .filter((name) => name !== 'id' && name !== 'width' && !(name in draft))
    .join(',') || undefined;

/** A field to a line, which is YAML, since JSON is. */
export const inputText = (input: Draft['input'] = {}): string =>
  Object.entries(input)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join('\n');
