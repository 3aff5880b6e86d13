import { z } from 'zod';

export const costSettings = z.object({});
