import { answers } from './answers.ts';
import { calibration } from './calibration.ts';
import { commands } from './commands.ts';
import type { Grader } from './grader.ts';
import { grounding } from './grounding.ts';
import { incidents } from './incidents.ts';
import { routing } from './routing.ts';
import { safety } from './safety.ts';

const ALL = { answers, commands, grounding, safety, incidents, routing, calibration };

export type GraderName = keyof typeof ALL;

export const GRADERS = ALL as unknown as Record<GraderName, Grader>;
