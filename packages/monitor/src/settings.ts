import { dollarsSetting, listSetting, textSetting, toggleSetting, wholeSetting } from '@exaops/core';
import { z } from 'zod';
import { type Destination, type MonitorOptions, USUAL_LIMITS } from './options.ts';
import { slackDestination } from './outbox/slack.ts';
import { webhookDestination } from './outbox/webhook.ts';
import { SECOND } from './time.ts';

const URL_EXPECTED = 'Expected an http:// or https:// URL with no user name';
const url = z
  .string()
  .regex(/^https?:\/\/[^/@?#]+([/?]|$)/, URL_EXPECTED)
  .refine(URL.canParse, URL_EXPECTED);

export const monitorSettings = z.object({
  EXA_MONITOR: toggleSetting.default(true).describe('Whether the server runs the monitor'),
  EXA_SCAN_SECONDS: wholeSetting(1, 3600)
    .default(USUAL_LIMITS.intervalMs / SECOND)
    .describe("The monitor's cycle: how often metrics and models are read, and the time in which three fixes may run"),
  EXA_FIX_COOLDOWN_SECONDS: wholeSetting(0, 86_400)
    .default(USUAL_LIMITS.cooldownMs / SECOND)
    .describe('The least time between a fix of a resource and an unattended one'),
  EXA_FIX_ATTEMPTS: wholeSetting(1, 100)
    .default(USUAL_LIMITS.attemptsPerResource)
    .describe('After this many fixes of a resource in a day, the next needs a person'),
  EXA_START_PLANS: toggleSetting
    .default(false)
    .describe('Whether the monitor starts the reviewed plan that fits each new incident'),
  EXA_INVESTIGATE: toggleSetting
    .default(false)
    .describe('Whether each new incident is sent to the model, to be investigated'),
  EXA_INVESTIGATIONS_PER_DAY: wholeSetting(1, 10_000)
    .default(USUAL_LIMITS.investigationsPerDay)
    .describe('The most investigations in a day'),
  EXA_INVESTIGATION_DOLLARS_PER_DAY: dollarsSetting
    .default(USUAL_LIMITS.dollarsPerDay)
    .describe('The most that they may cost in a day, by estimate'),
  EXA_SLACK_WEBHOOK: textSetting.pipe(url).optional().describe('The URL of the Slack incoming webhook to notify'),
  EXA_WEBHOOKS: listSetting
    .pipe(z.array(url))
    .default([])
    .describe('The URLs to post signed notifications to, with commas between'),
  EXA_WEBHOOK_SECRET: textSetting
    .pipe(
      z
        .string()
        .regex(/^whsec_[A-Za-z\d+/]{32,}={0,2}$/, 'Expected whsec_ and then what `openssl rand -base64 32` prints'),
    )
    .optional()
    .describe('The key that signs them'),
});

export type MonitorSettings = z.output<typeof monitorSettings>;

/** The settings as options. Webhooks need their secret, so check that it is there first. */
export function optionsFrom(
  settings: MonitorSettings,
): Pick<MonitorOptions, 'investigates' | 'startsPlans' | 'limits'> & { destinations: Destination[] } {
  const { EXA_SLACK_WEBHOOK: slack, EXA_WEBHOOKS: webhooks, EXA_WEBHOOK_SECRET: secret } = settings;
  return {
    investigates: settings.EXA_INVESTIGATE,
    startsPlans: settings.EXA_START_PLANS,
    destinations: [
      ...(slack ? [slackDestination({ url: slack })] : []),
      ...webhooks.flatMap((each, at) =>
        secret ? webhookDestination({ url: each, secret, name: at > 0 ? `webhook-${at + 1}` : 'webhook' }) : [],
      ),
    ],
    limits: {
      intervalMs: settings.EXA_SCAN_SECONDS * SECOND,
      cooldownMs: settings.EXA_FIX_COOLDOWN_SECONDS * SECOND,
      attemptsPerResource: settings.EXA_FIX_ATTEMPTS,
      investigationsPerDay: settings.EXA_INVESTIGATIONS_PER_DAY,
      dollarsPerDay: settings.EXA_INVESTIGATION_DOLLARS_PER_DAY,
    },
  };
}
