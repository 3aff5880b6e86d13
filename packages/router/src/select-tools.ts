import type { Tool } from './skill.ts';
import { entryOf, type RouterState } from './state.ts';
import { createCosines } from './text/nearest.ts';
import { termsOf } from './text/words.ts';

export interface ToolRequest<Offered extends Tool> {
  skill: string;
  text: string;
  /** What the skill may use, the most useful first. */
  tools: readonly Offered[];
  /** Tools that must be offered, such as those that the conversation has used. Their usual companions gain. */
  used?: readonly string[] | undefined;
  /** Default: 20. A small model chooses badly among more. */
  limit?: number | undefined;
}

/** A tool that the question describes beats one that is merely early in the list. */
const WEIGHTS = { order: 1, query: 4, skill: 1, companion: 1 };

function sharesOf(row: Record<string, number> | undefined): (tool: string) => number {
  // One more turn in the whole keeps a single use from reading as a habit.
  const whole = 1 + Object.values(row ?? {}).reduce((most, count) => Math.max(most, count), 0);
  return (tool) => (entryOf(row, tool) ?? 0) / whole;
}

/** How well each tool's name and description fit a text. 0 means that they share no word. */
export function fitOfTools(text: string, tools: readonly Tool[]): number[] {
  const terms = termsOf(text);
  const byName = createCosines(tools.map(({ name }) => termsOf(name)))(terms);
  const byDescription = createCosines(tools.map(({ description }) => termsOf(description)))(terms);
  return tools.map((_tool, place) => (byName.get(place) ?? 0) + (byDescription.get(place) ?? 0) / 2);
}

/** The chosen tools keep their order, so that a prompt which a service has cached stays the same. */
export function selectTools<Offered extends Tool>(
  { skill, text, tools, used = [], limit = 20 }: ToolRequest<Offered>,
  { together }: RouterState,
): Offered[] {
  if (!(limit >= 0)) throw new RangeError(`The limit must be 0 or more, and is ${limit}.`);
  if (tools.length <= limit) return [...tools];
  const fits = fitOfTools(text, tools);
  const underSkill = sharesOf(entryOf(together.skills, skill));
  const beside = used.map((tool) => sharesOf(entryOf(together.tools, tool)));
  const scoreOf = ({ name }: Tool, place: number): number =>
    (used.includes(name) ? 100 : 0) +
    WEIGHTS.order * (1 - place / tools.length) +
    WEIGHTS.query * (fits[place] ?? 0) +
    WEIGHTS.skill * underSkill(name) +
    WEIGHTS.companion * Math.max(0, ...beside.map((shareOf) => shareOf(name)));
  const ranked = tools.map((tool, place) => ({ tool, score: scoreOf(tool, place) })).sort((a, b) => b.score - a.score);
  const chosen = new Set(ranked.slice(0, limit).map(({ tool }) => tool));
  return tools.filter((tool) => chosen.has(tool));
}
