import { count, defineControl, ExaError, type Operation, writePrivateFile } from '@exaops/core';
import { formatData } from '@exaops/core/reports';
import { z } from 'zod';
import { builtInPath } from '../built-in.ts';
import { captureSuite } from '../capture.ts';
import { CALIBRATED, isCalibrated } from '../graders/calibration.ts';
import { presentResult } from '../present.ts';
import { resultSchema } from '../result.ts';
import { need } from '../rig.ts';
import { parseSuite, readSuite } from '../suite.ts';
import type { Bench } from './bench.ts';
import { text } from './fields.ts';
import { runFields, runShown } from './run.ts';

export const captureOperation = (bench: Bench): Operation =>
  defineControl({
    name: 'eval_capture',
    description: 'Turn one of your conversations into a suite that replays it from its recorded tool results.',
    input: z.object({
      session: text.describe('The conversation, from exa agent sessions.'),
      out: text.optional().describe('Write it to this new file. Default: stdout.'),
    }),
    output: z.object({ suite: z.unknown(), turns: z.int(), path: z.string().optional() }),
    cli: { words: ['eval', 'capture'], args: ['session'] },
    async run({ session, out }, _call, { redactor }) {
      const suite = redactor.value(await captureSuite(need(await bench.connect({}), 'installation'), session));
      const yaml = `${formatData(suite, 'yaml')}\n`;
      const turns = parseSuite(yaml, `The capture of ${session}`).items.length;
      if (out) await writePrivateFile(out, yaml);
      return { suite, turns, path: out };
    },
    present: ({ suite, turns, path }, style) =>
      path
        ? `Wrote ${count(turns, 'turn')} to ${path}. Credentials are masked, and names are not: read it before you share it.\n` +
          `Check what each answer must mention, then replay it: ${style.command({ operation: 'eval', input: { suite: path } })}`
        : formatData(suite, 'yaml'),
  });

export const calibrateOperation = (bench: Bench): Operation =>
  defineControl({
    name: 'eval_calibrate',
    description: 'Test the model judge on answers whose verdict is known. Until it passes, it fails no item.',
    input: z.object({
      pairs: text.optional().describe('A suite with `grader: calibration`. Default: the built-in, model-labelled one.'),
      ...runFields,
    }),
    output: resultSchema.extend({ isCalibrated: z.boolean() }),
    cli: { words: ['eval', 'calibrate'], args: ['pairs'], short: { concurrency: 'j' } },
    async run({ pairs = builtInPath('calibration'), ...input }, call) {
      const [{ agent, id }, suite, history] = [await bench.judge(), await readSuite(pairs), await bench.history()];
      if (suite.grader !== 'calibration') {
        const remedy = 'Give it `grader: calibration`, and each item a question, reference, answer and agrees.';
        throw new ExaError({ code: 'invalid_file', message: `${pairs} holds no labelled pairs.`, remedy });
      }
      const options = { judge: { agent, isCalibrated: false }, sample: 0 };
      const result = { ...(await runShown({ ...suite, name: 'calibration' }, options, input, call)), backend: id };
      await history.record(result);
      return { ...result, isCalibrated: isCalibrated(result.metrics) };
    },
    failed: (result) => !result.isCalibrated,
    present: (result, style) =>
      `${presentResult(result, style)}\n\n${
        result.isCalibrated
          ? 'The judge is calibrated, and its verdicts now count.'
          : `The judge is not calibrated. That takes a kappa of ${CALIBRATED.kappa} on ${CALIBRATED.pairs} pairs or more.`
      }`,
  });
