import { z } from 'zod';

export const usageSettings = z.object({});
