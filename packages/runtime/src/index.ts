export { type Answer, presentPreference, presentView } from '@exaops/agent';
export { CLUSTER_USER } from './access/principals.ts';
export type { Actor, ActorOptions, Identity } from './actor.ts';
export { createExa, operationSpecs } from './create-exa.ts';
export type { Exa, ExaOptions } from './exa.ts';
export type { SettingSources, SettingValues } from './read-settings.ts';
export { type Settings, settingsSchema } from './settings-schema.ts';
