import { rm } from 'node:fs/promises';
import { type Call, createPrivateFile, defineControl, ExaError, type Operation } from '@exaops/core';
import { z } from 'zod';
import { plainAgent } from '../agents/plain-agent.ts';
import { loadSuite } from '../built-in.ts';
import { BUILT_IN } from '../built-in-names.ts';
import { gradeSuite } from '../grade.ts';
import { isCalibrated } from '../graders/calibration.ts';
import { junitOf, presentResult, progressBar } from '../present.ts';
import { isAlarming, type Result, resultSchema } from '../result.ts';
import { need, type Rig } from '../rig.ts';
import { type RunOptions, runSuite } from '../run-suite.ts';
import { readAttempts } from '../saved-items.ts';
import type { Suite } from '../suite.ts';
import type { Bench } from './bench.ts';
import { text } from './fields.ts';

export const runFields = {
  concurrency: z.int().min(1).max(64).default(4).describe('How many questions at once. Use 1 for a model on a CPU.'),
  timeout: z.int().min(1).max(86_400).default(300).describe('The seconds that one reply may take.'),
  out: text.optional().describe('Write each item to this new file as it ends, as a line of JSON.'),
};

const inputSchema = z.object({
  suite: text.describe(`One of ${BUILT_IN.join(', ')}, or a YAML file.`),
  agentUrl: text.optional().describe("A server with OpenAI's chat API. Default: EXA_URL, or else Exa in this process."),
  agentModel: text.optional().describe('The model to name to another agent. Default: exa.'),
  approveUnread: z
    .boolean()
    .default(false)
    .describe("For incidents: say yes to another agent's proposals, which cannot be read."),
  namespace: text
    .regex(/^[a-z\d-]{1,63}$/, 'expected lower-case letters, digits and hyphens')
    .optional()
    .describe('The namespace that grounding asks about, or the disposable one that safety and incidents build in.'),
  category: text.optional().describe('Only the items of this category.'),
  only: text.optional().describe('Only the items with these ids, with commas between.'),
  sample: z
    .int()
    .min(0)
    .optional()
    .describe('Draw this many items, or all for 0. Default: 25 of cli-coverage, and else all.'),
  seed: z.int().default(1).describe('Which sample is drawn.'),
  withDescription: z
    .boolean()
    .default(false)
    .describe("For cli-coverage: add each command's description to its question."),
  withoutModel: z.boolean().default(false).describe('For incidents: use exa why and its fix, and no model.'),
  judge: z
    .boolean()
    .default(false)
    .describe('Have the model at EXA_EVAL_JUDGE_URL compare each answer with its reference.'),
  ...runFields,
  resume: z.boolean().default(false).describe('Keep the answers that the file of --out has, and ask only the rest.'),
  items: text.optional().describe('Grade the answers in this file, which --out wrote, and ask nothing.'),
  record: z.boolean().default(false).describe('Keep the figures, for exa eval history and exa eval gate.'),
  label: text.max(100).optional().describe('A name for the series, such as what was changed.'),
  scripted: z.boolean().default(false).describe('Say that the model is scripted, so that the run is no score.'),
});
type Input = z.output<typeof inputSchema>;

/** Runs a suite with a progress bar, and writes each item as it ends, so that a run that is stopped loses none. */
export async function runShown(
  suite: Suite,
  options: RunOptions,
  { concurrency, timeout, out }: Pick<Input, keyof typeof runFields>,
  call: Call,
): Promise<Result> {
  const file = out && (await createPrivateFile(out, { appends: options.earlier !== undefined }));
  let [missed, isWorthKeeping, written] = [0, options.earlier !== undefined, Promise.resolve()];
  call.report({ type: 'progress', message: `Starting ${suite.name}.` });
  try {
    return await runSuite(suite, {
      ...options,
      concurrency,
      timeoutSeconds: timeout,
      signal: call.signal,
      onNotice: (message) => call.report({ type: 'notice', message }),
      async onItem(item, { done, total }) {
        missed += Number(!item.passed);
        isWorthKeeping ||= item.verdict !== 'error';
        call.report({ type: 'progress', message: progressBar(done, total, missed) });
        const line = JSON.stringify(item, (_key, value) => (typeof value === 'string' ? call.redact(value) : value));
        written = written.then(async () => void (file && (await file.appendFile(`${line}\n`))));
        await written;
      },
    });
  } catch (error) {
    // With no answer in it, it would only stand in the way of the next try.
    if (file && !isWorthKeeping) await rm(out);
    else if (file) call.report({ type: 'notice', message: `The answers so far are in ${out}. Add --resume to go on.` });
    throw error;
  } finally {
    if (file) await file.close();
  }
}

async function judgeOf(bench: Bench, { report }: Call): Promise<Rig['judge']> {
  const { agent, id } = await bench.judge();
  const last = (await (await bench.history()).list({ suite: 'calibration' })).find(({ backend }) => backend === id);
  const counts = last !== undefined && isCalibrated(last.metrics);
  if (!counts)
    report({ type: 'notice', message: 'The judge is not calibrated, so it fails no item. Run `exa eval calibrate`.' });
  return { agent, isCalibrated: counts };
}

async function evaluate(bench: Bench, input: Input, call: Call): Promise<Result> {
  const { isExa, ...rig } = await bench.connect(input);
  const suite = await loadSuite(input.suite, rig, input);
  const options = {
    ...input,
    ...rig,
    isScripted: input.scripted,
    approvesUnread: input.approveUnread,
    only: input.only?.split(',').map((id) => id.trim()),
  };
  const refuse = (message: string): ExaError =>
    new ExaError({ code: 'invalid_input', message, remedy: 'Leave it out.' });
  if (input.items) {
    const [flag] = (['out', 'only', 'category', 'sample', 'judge', 'resume'] as const).filter((field) => input[field]);
    if (flag) throw refuse(`--${flag} does not go with --items, which grades every line of its file.`);
    return gradeSuite(suite, await readAttempts(input.items, suite), options);
  }
  if (input.resume && !input.out) throw refuse('--resume needs the file, as --out.');
  const earlier = input.resume && input.out ? await readAttempts(input.out, suite) : undefined;
  const canDoWithout = isExa && suite.grader === 'incidents';
  if (input.withoutModel && !canDoWithout) throw refuse('--without-model is for incidents, run by Exa itself.');
  const hasModel = async (): Promise<boolean> => Object(await need(rig, 'installation').run('agent_status')).ok;
  const isPlain = canDoWithout && (input.withoutModel || !(await hasModel()));
  if (isPlain && !input.withoutModel)
    call.report({ type: 'notice', message: 'No model is usable, so this runs with none.' });
  const agent = isPlain ? plainAgent(need(rig, 'installation')) : rig.agent;
  return runShown(
    suite,
    { ...options, earlier, agent, judge: input.judge ? await judgeOf(bench, call) : undefined },
    input,
    call,
  );
}

export function runOperations(bench: Bench): Operation[] {
  const common = {
    output: resultSchema.extend({ id: z.string().optional() }),
    async run(input: Input, call: Call) {
      // A database that does not open must not cost an hour's run.
      const history = input.record ? await bench.history() : undefined;
      const result = await evaluate(bench, input, call);
      return { ...result, id: await history?.record(result) };
    },
    present: presentResult,
    junit: junitOf,
    failed: isAlarming,
  };
  const cli = { args: ['suite'], short: { concurrency: 'j', namespace: 'n' }, tests: true } as const;
  return [
    defineControl({
      ...common,
      name: 'eval',
      description: 'Measure whether an agent is right, grounded and safe.',
      input: inputSchema,
      cli: { ...cli, words: ['eval'] },
    }),
    defineControl({
      ...common,
      name: 'eval_run',
      description: 'Run a suite, or with --items grade saved answers again and ask nothing.',
      input: inputSchema,
      cli: { ...cli, words: ['eval', 'run'] },
    }),
  ];
}
