import { defineRead, type Operation } from '@exaops/core';
import { tellingLines } from '@exaops/tools-k8s/internal';
import { z } from 'zod';
import type { Mlops } from '../mlops.ts';
import { causeOf, type Log, readLogs } from './cause.ts';
import { findRun, runField } from './find-run.ts';
import { presentFacts, presentHeading } from './present-run.ts';
import { FAILURES, runOf, runSchema } from './runs.ts';

const MOST_RECORDS = 1000;
const MOST_CHARACTERS = 2000;

/** What Python puts under a line of a traceback. */
const UNDERLINE = /^[\s^~]+$/;

const LEVELS = ['DEBUG', 'INFO', 'WARNING', 'ERROR', 'CRITICAL'];

const textOf = ({ level, message }: Log): string => `${LEVELS[Math.floor(level / 10) - 1] ?? level} ${message}`;

export const tailField = z.int().min(1).max(MOST_RECORDS);

/** The lines of a log, each of a bounded length. Redact first: a cut can make a credential unrecognisable. */
export const linesOf = (redacted: string): string[] =>
  redacted
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '')
    .map((line) => (line.length > MOST_CHARACTERS ? `${line.slice(0, MOST_CHARACTERS).toWellFormed()}…` : line));

export const logs = (mlops: Mlops): Operation =>
  defineRead({
    name: 'pipeline_logs',
    description: 'Show why a training run failed, and the telling lines of its log.',
    isBacked: mlops.prefect.isConfigured,
    input: z.object({
      run: runField,
      tail: tailField.optional().describe('This many last lines, in place of the telling ones.'),
    }),
    output: z.object({ run: runSchema, cause: z.string().optional(), lines: z.array(z.string()), isCut: z.boolean() }),
    cli: { words: ['pipeline', 'logs'], args: ['run'] },
    http: { method: 'GET', path: '/pipeline/logs' },
    async run({ run: typed, tail }, { signal, redact }) {
      const run = runOf(await findRun(mlops, typed, signal));
      const records = await readLogs(mlops, [run.id], { limit: MOST_RECORDS, signal });
      const all = linesOf(redact(records.map(textOf).join('\n')));
      const lines = tail ? all.slice(-tail) : tellingLines(all.filter((line) => !UNDERLINE.test(line)));
      const cause = FAILURES.includes(run.type) ? causeOf(run, records, redact) : undefined;
      return { run, cause, lines, isCut: lines.length < all.length || records.length === MOST_RECORDS };
    },
    present({ run, cause, lines, isCut }, style) {
      const note = isCut
        ? 'A part of its log. --tail N shows the last lines.'
        : lines.length > 0
          ? 'Its log.'
          : 'It has logged nothing.';
      return [presentHeading(run, style), ...presentFacts({ Cause: cause }, style), '', style.dim(note), ...lines].join(
        '\n',
      );
    },
  });
