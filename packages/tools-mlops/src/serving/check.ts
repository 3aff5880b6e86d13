import { clip, defineRead, ExaError, groupBy, type Operation, table } from '@exaops/core';
import pLimit from 'p-limit';
import { z } from 'zod';
import type { Mlops } from '../mlops.ts';
import { type Gaps, gapsSchema, withGaps } from '../partial.ts';
import { sampleRow } from './features.ts';
import { NAMESPACE_FLAG, namespaceField } from './fields.ts';
import { canServe, describeNone, findServed } from './find-served.ts';
import { withEndpoint } from './infer.ts';
import { inMilliseconds } from './requests.ts';
import { defaultOf, isKServe, placeOfServed, type Served, versionText } from './served.ts';
import { smokeTest } from './smoke-test.ts';

const AT_ONCE = 4;

const checkSchema = z.object({
  model: z.string(),
  version: z.string().optional(),
  alias: z.string().optional(),
  server: z.string(),
  /** `untested` is ready by its server's word, with no input that Exa could make for it. */
  status: z.enum(['answering', 'untested', 'failed', 'progressing', 'stopped']),
  seconds: z.number().optional(),
  detail: z.string().optional(),
});
type Check = z.infer<typeof checkSchema>;

interface Subject {
  served: Served;
  isOneOfSeveral: boolean;
}

/** What to check of one name's versions at one place. */
function subjectsOf(versions: Served[]): Subject[] {
  if (versions.some(isKServe)) {
    // A request cannot choose among the revisions that share the traffic.
    const [live, another] = versions.filter(({ state, percent }) => state === 'ready' && percent !== 0);
    const asked = live ? [another ? { ...live, version: undefined } : live] : [];
    return [...asked, ...versions.filter(({ state }) => state !== 'ready')].map((served) => ({
      served,
      isOneOfSeveral: false,
    }));
  }
  // A server goes on listing a version that failed, after a higher one has taken its place.
  const highest = Number(defaultOf(versions)?.version);
  return versions
    .filter(
      ({ state, alias, version, protocol }) =>
        state === 'ready' || (protocol === 'ray' && alias) || !(Number(version) < highest),
    )
    .map((served) => ({ served, isOneOfSeveral: versions.length > 1 }));
}

async function checkOne(mlops: Mlops, subject: Subject, signal: AbortSignal): Promise<Check> {
  const { model, name, version, alias, state, detail } = subject.served;
  const named = { model: model ?? name, version, alias, server: placeOfServed(subject.served) };
  if (state !== 'ready') return { ...named, status: state, detail };
  try {
    const test = await withEndpoint(mlops, { ...subject, signal }, (endpoint) =>
      smokeTest(endpoint, [sampleRow(endpoint.columns)], 1),
    );
    const status = test.error ? 'failed' : 'answering';
    return { ...named, version: test.version ?? version, status, seconds: test.times[0], detail: test.error };
  } catch (error) {
    if (!ExaError.isInstance(error)) throw error;
    return { ...named, status: error.code === 'invalid_input' ? 'untested' : 'failed', detail: error.message };
  }
}

export const check = (mlops: Mlops): Operation =>
  defineRead({
    name: 'serve_check',
    isCostly: true,
    description: 'Check that serving answers, with one test request to every served model.',
    isBacked: canServe(mlops),
    input: z.object({ namespace: namespaceField }),
    output: z.object({
      passed: z.boolean(),
      checks: z.array(checkSchema),
      namespace: z.string().optional(),
      gaps: gapsSchema,
    }),
    cli: { words: ['serve', 'check'], short: NAMESPACE_FLAG },
    http: { method: 'POST', path: '/serve/check' },
    async run({ namespace }, { signal }) {
      const gaps: Gaps = [];
      const served = await findServed(mlops, { namespace, signal }, gaps);
      const groups = groupBy(served, (each) => JSON.stringify([placeOfServed(each), each.name]));
      const checks = await pLimit(AT_ONCE).map([...groups.values()].flatMap(subjectsOf), (subject) =>
        checkOne(mlops, subject, signal),
      );
      signal.throwIfAborted();
      const has = (...statuses: Array<Check['status']>): boolean =>
        checks.some(({ status }) => statuses.includes(status));
      return {
        passed: gaps.length === 0 && has('answering', 'untested') && !has('failed', 'progressing'),
        checks,
        namespace,
        gaps,
      };
    },
    failed: ({ passed }) => !passed,
    present({ checks, namespace, gaps }, style) {
      if (checks.length === 0) return withGaps(describeNone({ namespace, gaps }), gaps, style);
      const { good, bad, warn, dim } = style;
      const marks = { answering: good, untested: warn, failed: bad, progressing: warn, stopped: dim };
      const rows = checks.map(({ model, version, alias = '-', server, status, seconds, detail = '' }) => [
        ...[model, versionText(version), alias, server, marks[status](status)],
        seconds === undefined ? clip(detail, 160) : inMilliseconds(seconds),
      ]);
      const hint = checks.some(({ status }) => status === 'untested')
        ? '\nTest with an input of your own: exa pipeline validate-model MODEL --features INPUT'
        : '';
      return withGaps(table(style, ['MODEL', 'SERVING', 'ALIAS', 'SERVER', 'STATUS', ''], rows) + hint, gaps, style);
    },
  });
