export { createMonitor, type Monitor, type RunOptions } from './create-monitor.ts';
export { noiseOf } from './findings/noise.ts';
export { muteOn } from './incidents/mutes.ts';
export { monitorOperations } from './operations/index.ts';
export type { Destination, Forecast, Inquiry, Limits, MonitorOptions, Ports, Sight } from './options.ts';
export { slackDestination } from './outbox/slack.ts';
export { type WebhookOptions, webhookDestination } from './outbox/webhook.ts';
export type {
  Background,
  Fix,
  Incident,
  Investigation,
  MonitorEvent,
  Mute,
  Notice,
  Report,
  Round,
  Tracked,
} from './records.ts';
export { type MonitorSettings, monitorSettings, optionsFrom } from './settings.ts';
export { MONITOR } from './storage/desk.ts';
export { monitorMigrations } from './storage/migrations.ts';
