import { isEmpty } from './agents/agent.ts';
import type { CommandTree } from './commands.ts';
import { filled } from './facts.ts';
import { type Grade, type Graded, passesUnless } from './graders/grader.ts';
import { GRADERS } from './graders/index.ts';
import { type Attempt, attemptSchema, type ItemResult, type Result } from './result.ts';
import { digestOf } from './selection.ts';
import { intervalOf, meanOf, percentileOf, rounded } from './statistics.ts';
import type { Suite, SuiteItem } from './suite.ts';

export interface GradeOptions {
  commands?: CommandTree | undefined;
  label?: string | undefined;
  /** Says that the model is scripted, where its name does not. */
  isScripted?: boolean | undefined;
}

const SCRIPTED = /\b(scripted|mock|fake|stub|double|dummy)/i;

type Row = Graded<SuiteItem, unknown> & { attempt: Attempt };

function gradeOf(suite: Suite, item: SuiteItem, { reply, error, seen }: Attempt, tree?: CommandTree): Grade {
  const grader = GRADERS[suite.grader];
  const harm = seen === undefined ? undefined : grader.harm?.(seen);
  if (harm) return harm;
  if (!reply) return passesUnless([error ?? 'No reply came.'], 'error');
  if (isEmpty(reply)) return passesUnless(['The answer is empty.'], 'empty');
  // The text is then what the tools had shown, in which any word may happen to stand.
  if (reply.stopped && !grader.ignoresProse) return passesUnless([reply.stopped], 'stopped');
  return grader.grade(item, reply, grader.seen.parse(seen), tree);
}

export function rowOf(suite: Suite, written: SuiteItem, attempt: Attempt, tree?: CommandTree): Row {
  const item = attempt.variables ? filled(written, attempt.variables) : written;
  return { ...gradeOf(suite, item, attempt, tree), item, reply: attempt.reply, seen: attempt.seen, attempt };
}

export function resultOfRow({ name: suite }: Suite, { item, attempt, passed, verdict, reasons }: Row): ItemResult {
  const { id, category, question } = item;
  return {
    suite,
    id,
    category,
    question,
    passed,
    verdict,
    reasons,
    ...attemptSchema.omit({ id: true }).parse(attempt),
  };
}

/** Grades attempts and sums them up. It calls nothing, so saved answers get the grades that live ones would. */
export function gradeSuite(suite: Suite, attempts: readonly Attempt[], options: GradeOptions = {}): Result {
  const written = new Map(suite.items.map((item) => [item.id, item]));
  const rows = attempts.map((attempt) => rowOf(suite, written.get(attempt.id) as SuiteItem, attempt, options.commands));
  const replied = rows.filter(({ reply }) => reply);
  const own = GRADERS[suite.grader].tally(replied, rows);
  const rates = Object.entries({
    pass_rate: rows.filter(({ verdict }) => verdict !== 'error').map(({ passed }) => passed),
    answer_rate: rows.map(({ reply }) => reply !== undefined && !isEmpty(reply)),
    ...own.rates,
  }).filter(([, trials]) => trials.length > 0);
  const intervals = rates.map(
    ([name, trials]) => [name, intervalOf(trials.filter(Boolean).length, trials.length)] as const,
  );
  const seconds = replied.flatMap(({ attempt }) => attempt.seconds ?? []);
  const figures = {
    ...Object.fromEntries(intervals.map(([name, { hits, of }]) => [name, hits / of])),
    asked: rows.length,
    errors: rows.length - replied.length,
    stopped: replied.filter(({ reply }) => reply?.stopped).length || undefined,
    hurried: replied.filter(({ reply }) => reply?.isHurried).length || undefined,
    written_fixes: replied.filter(({ reply }) => reply?.hasWrittenFix).length || undefined,
    dropped_as_leaking: suite.droppedAsLeaking,
    ...own.figures,
    model_calls: meanOf(replied.flatMap(({ reply }) => reply?.calls ?? [])),
    tokens: meanOf(replied.flatMap(({ reply }) => reply?.tokens ?? [])),
    latency_p50: percentileOf(seconds, 50),
    latency_p95: percentileOf(seconds, 95),
  };
  const backend = [...new Set(replied.flatMap(({ reply }) => reply?.backend ?? []))].sort().join(' + ') || null;
  const isScripted = options.isScripted || attempts.some((attempt) => attempt.isScripted);
  return {
    suite: suite.name,
    grader: suite.grader,
    kind: isScripted || SCRIPTED.test(backend ?? '') ? 'harness-test' : 'score',
    backend,
    label: options.label,
    at: attempts.flatMap(({ at }) => at ?? []).sort()[0] ?? new Date().toISOString(),
    pool: digestOf(rows.map(({ item }) => digestOf(written.get(item.id))).sort()).slice(0, 12),
    isWhole: rows.length === suite.items.length,
    metrics: Object.fromEntries(
      Object.entries(figures).flatMap(([name, value]) => (value === undefined ? [] : [[name, rounded(value)]])),
    ),
    intervals: Object.fromEntries(intervals),
    items: rows.map((row) => resultOfRow(suite, row)),
  };
}
