import type { Output } from '../api/client.ts';

export type Detail = Output<'incidents_show'>;
export type Incident = Detail['incident'];
export type Why = Output<'why'>;
export type PlanRun = Output<'plans_status'>['run'];
