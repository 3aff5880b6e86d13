import { z } from 'zod';

/** A name, a path or a list, as it is typed after a flag. */
export const text = z.string().trim().min(1).max(4000);
