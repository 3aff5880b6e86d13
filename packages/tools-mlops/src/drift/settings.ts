import { z } from 'zod';

export const driftSettings = z.object({});
