import { z } from 'zod';

// A setting comes as text from the environment, and as any scalar or a list from YAML.

export const textSetting = z
  .union([z.string(), z.number(), z.boolean()], 'Expected text')
  .transform(String)
  .pipe(z.string().trim().min(1));

/** A list is often typed as JSON or YAML would have it, and brackets or quotes must not become part of a name. */
function itemsOf(text: string): string[] {
  const items = text
    .trim()
    .replace(/^\[(.*)\]$/s, '$1')
    .split(/[\s,]+/);
  return items.map((item) => item.replace(/^(["'])(.*)\1$/, '$2')).filter(Boolean);
}

export const listSetting = z.preprocess(
  (value) => (typeof value === 'string' ? itemsOf(value) : value),
  z.array(textSetting, 'Expected a list'),
);

export function wholeSetting(least: number, most: number): z.ZodType<number> {
  const error = `Expected a whole number from ${least} to ${most}`;
  return textSetting.pipe(z.coerce.number<string>(error).int(error).min(least, error).max(most, error));
}

export const toggleSetting = textSetting.pipe(z.stringbool('Expected true or false'));

const DOLLARS_EXPECTED = 'Expected dollars above 0, such as 5 or 0.50';
export const dollarsSetting = textSetting
  .transform((text) => text.replace(/^\$/, ''))
  .pipe(z.coerce.number<string>(DOLLARS_EXPECTED).positive(DOLLARS_EXPECTED));
