import { dollarsSetting, listSetting, wholeSetting } from '@exaops/core';
import { z } from 'zod';

export const usageSettings = z.object({
  EXA_TURN_REPEATS: wholeSetting(1, 1000)
    .default(3)
    .describe('How often a turn may call one tool with the same arguments'),
  EXA_TURN_STEPS: wholeSetting(1, 1000).default(25).describe('The most model calls in a turn'),
  EXA_TURN_TOOLS: wholeSetting(4, 20)
    .default(20)
    .describe('The most tools that a model is offered at once. Fewer make a small model quicker'),
  EXA_TURN_SECONDS: wholeSetting(1, 86_400)
    .default(1800)
    .describe('The longest that a turn may take, apart from an approved change'),
  EXA_TURN_DOLLARS: dollarsSetting.default(10).describe('The estimated cost at which a turn stops'),
  EXA_DAILY_DOLLARS: dollarsSetting
    .optional()
    .describe('The estimated cost of all model calls in a UTC day at which no paid model is asked any more'),
  EXA_METRICS_READERS: listSetting
    .default([])
    .describe("The principals, beside admins, who may read the server's /metrics"),
});

export type UsageSettings = z.output<typeof usageSettings>;
