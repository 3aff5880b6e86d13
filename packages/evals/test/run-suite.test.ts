import { ExaError } from '@exaops/core';
import { expect, it } from 'vitest';
import { parseSuite, runSuite } from '../src/index.ts';
import { saying } from './support.ts';

const suite = parseSuite(JSON.stringify(Array.from({ length: 20 }, (_, at) => ({ question: `${at}`, never: 'x' }))));
const DOWN = new ExaError({ code: 'unavailable', message: 'It is down.', remedy: 'Start it.' });

it('stops asking an agent that has died, and a later run asks only what is left', async () => {
  const asked = [];
  const agentUpTo = (last) => ({
    async ask({ question }) {
      asked.push(Number(question));
      if (Number(question) > last) throw DOWN;
      return saying('Fine.');
    },
  });
  const first = await runSuite(suite, { agent: agentUpTo(2), concurrency: 1 });
  expect([asked.splice(0).length, first.metrics]).toMatchObject([8, { answer_rate: 0.15, errors: 17 }]);
  const second = await runSuite(suite, { agent: agentUpTo(99), earlier: first.items });
  expect([Math.min(...asked), asked.length, second.metrics]).toMatchObject([3, 17, { answer_rate: 1, asked: 20 }]);
});

it('says no to a proposal, even if the run is cancelled', async () => {
  const [cancelling, decisions] = [new AbortController(), []];
  const agent = {
    async ask() {
      cancelling.abort();
      return saying('Shall I?', { proposals: [{ id: 'p-1' }] });
    },
    decide: async ({ id, isYes, signal }) => void decisions.push([id, isYes, signal.aborted]),
  };
  await expect(runSuite(suite, { agent, concurrency: 1, signal: cancelling.signal })).rejects.toThrow(/aborted/);
  expect(decisions).toEqual([['p-1', false, false]]);
});

it('asks all of a half-answered conversation again', async () => {
  const items = [
    ['a', 1],
    ['b', 2],
    ['c', 2],
  ].map(([question, session]) => ({ question, session: `s${session}`, never: 'x' }));
  const talks = parseSuite(JSON.stringify(items));
  const asked = [];
  const agent = { ask: async ({ question }) => asked.push(question) && saying('Fine.') };
  const first = await runSuite(talks, { agent, concurrency: 1 });
  await runSuite(talks, { agent, earlier: first.items.slice(0, 2) });
  expect(asked.join('')).toBe('abcbc');
});
