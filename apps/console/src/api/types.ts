import type { Output } from './client.ts';

export type Action = Output<'actions_show'>['action'];
export type Finding = Output<'scan'>['findings'][number];
export type Degraded = Output<'scan'>['degraded'][number];
export type Resource = Finding['resource'];
export type Severity = Finding['severity'];
