import { z } from 'zod';

const amount = (usual: number, description: string, least = 0): z.ZodDefault<z.ZodCoercedNumber> =>
  z.coerce.number().min(least).default(usual).describe(description);

export const costSettings = z.object({
  GPU_COST_PER_HOUR: amount(2.5, 'What one GPU costs for an hour, in USD'),
  CPU_COST_PER_HOUR: amount(0.05, 'What one CPU core costs for an hour, in USD'),
  EXA_GPU_WATTS: amount(400, 'The power that one GPU draws'),
  EXA_CPU_WATTS: amount(120, 'The power that is counted for one CPU core'),
  EXA_PUE: amount(1.5, "The data centre's power usage effectiveness", 1),
  EXA_GRID_INTENSITY: amount(300, 'Grams of CO2e for each kWh'),
});
