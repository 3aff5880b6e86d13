import { z } from 'zod';

// A setting comes as text from the environment, and as any scalar or a list from YAML.

export const textSetting = z
  .union([z.string(), z.number(), z.boolean()], 'Expected text')
  .transform(String)
  .pipe(z.string().trim().min(1));

export const listSetting = z.preprocess(
  (value) => (typeof value === 'string' ? value.split(/[\s,]+/).filter(Boolean) : value),
  z.array(textSetting, 'Expected a list'),
);
