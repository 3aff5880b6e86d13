export type { Channel, Context, Query, Scores } from './channel.ts';
export { createRouter, type Router, type RouterOptions } from './create-router.ts';
export type { Case, Evaluation } from './evaluate.ts';
export type { Calibration } from './fuse.ts';
export type { Outcome } from './learn.ts';
export type { Candidate, Route } from './route.ts';
export { fitOfTools, type ToolRequest } from './select-tools.ts';
export type { Skill, Tool } from './skill.ts';
export type { RouterState } from './state.ts';
