import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { DAY, fact, fixOf, MINUTE, OOM, setUp, textsOf, turnOf, wordEmbedder } from './memories.ts';
import { onEachDatabase } from './on-each-database.ts';

const briefed = async (who, target = 'east') =>
  (await who.brief({ question: 'what now?', signatures: [OOM.signature], target })).text;
const statuses = async (who, kind) => (await who.list({ kind })).map(({ status }) => status);

onEachDatabase((lab) => {
  describe('sightings', () => {
    const see = (who, seenAt, since) => who.recordSightings({ faults: [{ ...OOM, since }], seenAt });

    it('makes one incident of a fault that lasts, whether its start moves or is unknown', async () => {
      const { ana, pass, now } = await setUp(lab.db);
      for (const isKnown of [true, true, false, true]) {
        await see(ana, now(), isKnown ? now() : undefined);
        pass(10 * MINUTE);
      }
      expect(await ana.list({ kind: 'incident' })).toHaveLength(1);
    });

    it.each([
      ['began before the fix', -5, 600, 'retracted'],
      ['began within the hold', 5, 600, 'retracted'],
      ['began after the hold', 45, 600, 'active'],
      ['has no start, within the hold', undefined, 5, 'retracted'],
      ['has no start, after the hold', undefined, 600, 'active'],
      ['was seen before the verdict', -5, -1, 'active'],
    ])('judges a fix by a fault that %s', async (_what, since, seen, status) => {
      const { ana, pass, now } = await setUp(lab.db);
      const fixedAt = now().getTime();
      const at = (minutes) => (minutes === undefined ? undefined : new Date(fixedAt + minutes * MINUTE));
      await see(ana, at(-4), at(-5));
      await ana.recordFix(fixOf('pending', { action: 'a-1' }));
      await ana.recordVerdict({ action: 'a-1', status: 'verified' });
      pass(DAY);
      await see(ana, at(seen), at(since));
      await ana.consolidate();
      expect(await statuses(ana, 'lesson')).toEqual([status]);
    });

    it('offers a fix only if no look, in any order, shows the fault within its hold', () =>
      fc.assert(
        fc.asyncProperty(fc.array(fc.integer({ min: -60, max: 120 }), { maxLength: 4 }), async (starts) => {
          const { ana, pass, now } = await setUp(lab.db);
          const fixedAt = now().getTime();
          await ana.recordFix(fixOf('verified'));
          pass(DAY);
          for (const start of starts) await see(ana, now(), new Date(fixedAt + start * MINUTE));
          expect((await briefed(ana)) !== '').toBe(starts.every((start) => start > 30));
        }),
        { numRuns: 25 },
      ));

    it('takes an undo as final', async () => {
      const { ana, pass } = await setUp(lab.db);
      await ana.recordFix(fixOf('pending', { action: 'a-1' }));
      for (const status of ['verified', 'undone', 'verified']) await ana.recordVerdict({ action: 'a-1', status });
      pass(DAY);
      expect([await briefed(ana), await statuses(ana, 'lesson')]).toEqual(['', ['retracted']]);
    });
  });

  describe('lessons', () => {
    it('offers a fix that was verified and held when its incident returns, on that target alone', async () => {
      const { ana, bob, pass } = await setUp(lab.db);
      await ana.recordIncident(OOM);
      await ana.recordFix(fixOf('verified', { action: 'a-1' }));
      pass(29 * MINUTE);
      expect(await briefed(ana)).toBe('');
      pass(DAY);
      await ana.recordIncident(OOM);
      expect(await briefed(ana)).toMatch(/held 1 of 1 times\] shop is killed for memory \| Fixed by: raised the limit/);
      expect((await ana.recall('killed for memory')).hits[0].provenance.refs).toEqual(['a-1']);
      expect(await briefed(ana, 'west')).toBe('');
      expect(await briefed(bob)).toBe('');
    });

    it.each(['failed', 'not_verified', 'unverifiable', 'outcome_unknown', 'verifying'])(
      'learns nothing from %s',
      async (status) => {
        const { ana, pass } = await setUp(lab.db);
        await ana.recordIncident(OOM);
        await ana.recordFix(fixOf(status));
        pass(DAY);
        await ana.consolidate();
        expect(await briefed(ana)).toBe('');
        expect((await ana.recall('raised the limit')).hits).toEqual([]);
      },
    );

    it('retracts a lesson when another bucket tells late of a recurrence within the hold', async () => {
      const { as, ana, pass, now } = await setUp(lab.db);
      await ana.recordFix(fixOf('verified'));
      pass(10 * MINUTE);
      const at = now();
      pass(DAY);
      expect(await briefed(ana)).toContain('1Gi');
      await as('monitor', { curates: ['shared'] }).recordIncident({ ...OOM, at, bucket: 'shared' });
      expect(await statuses(ana, 'lesson')).toEqual(['retracted']);
      expect((await ana.recall('raised the limit')).hits).toEqual([]);
    });

    it('keeps a lesson retracted when its incidents are erased', async () => {
      const { ana, pass } = await setUp(lab.db, { scrub: false });
      await ana.recordIncident(OOM);
      await ana.recordFix(fixOf('verified'));
      pass(MINUTE);
      await ana.recordIncident(OOM);
      await ana.forget({ kind: 'incident' });
      pass(DAY);
      await ana.consolidate();
      expect([await briefed(ana), await statuses(ana, 'lesson')]).toEqual(['', ['retracted']]);
    });

    it("retracts anyone's procedures that came from a lesson, at any remove", async () => {
      const { as, ana, pass } = await setUp(lab.db);
      const monitor = as('monitor', { curates: ['shared'] });
      await monitor.recordFix(fixOf('verified', { bucket: 'shared' }));
      pass(DAY);
      let recalled = (await ana.lessons({ signatures: [OOM.signature], target: 'east' })).map(({ id }) => id);
      for (const text of ['raised the shop limit to 1Gi first', 'raised the shop limit first, slowly']) {
        const { memory } = await ana.remember({ kind: 'procedure', topic: 'mine', source: 'model', text, recalled });
        recalled = [(await ana.review(memory.id, 'approve')).id];
      }
      await monitor.recordFix(fixOf('failed', { bucket: 'shared' }));
      expect(await statuses(ana, 'procedure')).toEqual(['retracted', 'retracted']);
    });

    it('recalls from each of several targets, and from no other', async () => {
      const { ana, pass } = await setUp(lab.db);
      for (const target of ['east', 'west', 'models']) await ana.recordFix(fixOf('verified', { target }));
      pass(DAY);
      const target = ['east', 'models'];
      for (const found of [(await ana.recall('limit', { target })).hits, await ana.timeline({ target })])
        expect(found.map((one) => one.target).sort()).toEqual(target);
    });

    it('brings no lesson for words that it shares with a question about another fault', async () => {
      const { ana, pass } = await setUp(lab.db);
      for (let day = 0; day < 3; day++) {
        await ana.recordIncident(OOM);
        await ana.recordFix(fixOf('verified'));
        pass(DAY);
      }
      await ana.consolidate();
      await ana.review((await ana.list({ status: 'pending' }))[0].id, 'approve');
      const about = (signature) =>
        ana.brief({ question: 'is it killed for memory?', signatures: [signature], target: 'east' });
      expect([(await about('oom/other/shop')).ids, (await about(OOM.signature)).ids.length]).toEqual([[], 2]);
    });

    it('retracts an undone fix, and keeps another method', async () => {
      const { ana, pass } = await setUp(lab.db);
      await ana.recordFix(fixOf('verified', { action: 'a-1' }));
      await ana.recordFix(fixOf('verified', { tool: 'rollback', text: 'rolled back' }));
      pass(DAY);
      await ana.recordFix(fixOf('undone', { action: 'a-1' }));
      expect(await briefed(ana)).toContain('rolled back');
      expect(await briefed(ana)).not.toContain('1Gi');
    });

    it('offers a fix exactly when its latest verdict is that it held, in whatever order it is told', async () => {
      const step = fc.record({
        gap: fc.constantFrom(1, 29, 30, 31, 500),
        what: fc.constantFrom('incident', 'verified', 'failed'),
        order: fc.nat(),
      });
      const holds = async (steps) => {
        const { ana, pass, now } = await setUp(lab.db);
        const events = steps.map((one) => {
          pass(one.gap * MINUTE);
          return { ...one, at: now() };
        });
        pass(DAY);
        for (const { what, at } of events.toSorted((a, b) => a.order - b.order))
          await (what === 'incident' ? ana.recordIncident({ ...OOM, at }) : ana.recordFix(fixOf(what, { at })));
        const last = events.findLastIndex(({ what }) => what !== 'incident');
        const held = events[last]?.what === 'verified' && !(events[last + 1]?.gap <= 30);
        expect((await briefed(ana)).includes('1Gi')).toBe(held);
      };
      await fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 5 }), holds), { numRuns: 30 });
    });
  });

  describe('consolidation', () => {
    it('proposes a procedure for a nightly fault, once, and retracts it with its lesson', async () => {
      const { ana, pass } = await setUp(lab.db);
      pass(11.5 * 60 * MINUTE);
      for (let night = 0; night < 3; night++) {
        await ana.recordIncident(OOM);
        await ana.recordFix(fixOf('verified'));
        pass(DAY + 20 * MINUTE);
      }
      expect(await ana.patterns()).toEqual([{ ...OOM, occurrences: 3, timeOfDay: '23:30' }]);
      expect(await ana.consolidate()).toMatchObject({ proposed: 1 });
      const [candidate] = await ana.list({ status: 'pending' });
      expect(candidate.text).toMatch(/3 times.*23:30 UTC.*raised the limit/s);
      expect((await ana.recall('shop', { kinds: ['procedure'] })).hits).toEqual([]);
      await ana.review(candidate.id, 'approve');
      expect(Object.values(await ana.consolidate())).toEqual([0, 0, 0, 0, 0]);
      expect((await ana.recall('shop', { kinds: ['procedure'] })).hits).toHaveLength(1);

      await ana.recordFix(fixOf('not_verified'));
      expect(await statuses(ana, 'procedure')).toEqual(['retracted']);
      await ana.consolidate();
      const [next] = await ana.list({ status: 'pending' });
      expect(next.text).toContain('No fix for it has been verified');
      await ana.review(next.id, 'reject');
      expect(await ana.consolidate()).toMatchObject({ proposed: 0 });
    });

    it('sees no pattern in flapping, and no time of day in scattered faults', async () => {
      const { ana, pass } = await setUp(lab.db);
      const recur = async (gap) => {
        for (let time = 0; time < 4; time++) {
          await ana.recordIncident(OOM);
          pass(gap);
        }
      };
      await recur(20 * MINUTE);
      expect(await ana.patterns()).toEqual([]);
      await recur(1.2 * DAY);
      expect(await ana.patterns()).toEqual([{ ...OOM, occurrences: 4 }]);
    });

    it("deprecates a procedure whose tool keeps failing for its owner, and for nobody else's failures", async () => {
      const { memory, ana, bob, pass } = await setUp(lab.db);
      const { memory: procedure } = await ana.remember(fact('Restart it', { kind: 'procedure', tools: ['restart'] }));
      await ana.review(procedure.id, 'approve');
      pass(MINUTE);
      await bob.recordTurn(turnOf(['restart!', 'restart!', 'restart!']));
      await ana.recordTurn(turnOf(['restart!', 'restart!']));
      await memory.consolidate();
      expect(await statuses(ana, 'procedure')).toEqual(['active']);
      await ana.recordTurn(turnOf(['restart']));
      await memory.consolidate();
      expect(await ana.list({ kind: 'procedure' })).toMatchObject([
        { status: 'deprecated', data: { reason: 'restart failed 2 of its last 3 calls.' } },
      ]);
      await ana.review(procedure.id, 'approve');
      expect(await ana.consolidate()).toMatchObject({ deprecated: 0 });
    });

    it('takes no write lock for a fault that is settled, and expires drafts and proposals that never ran', async () => {
      const { ana, pass } = await setUp(lab.db);
      const transactions = vi.spyOn(lab.db, 'transaction');
      onTestFinished(() => transactions.mockRestore());
      const locksTaken = async () => {
        transactions.mockClear();
        await ana.consolidate();
        return transactions.mock.calls.length;
      };
      const idle = await locksTaken();
      for (const status of ['pending', 'denied', 'verified', 'failed'])
        await ana.recordFix(fixOf(status, { signature: status, text: '"status":"verified"' }));
      await ana.remember(fact('Restart it', { kind: 'procedure', isDraft: true }));
      pass(DAY);
      expect([await locksTaken(), await locksTaken()]).toEqual([idle + 1, idle]);
      pass(90 * DAY);
      expect(await ana.consolidate()).toMatchObject({ expired: 3 });
      expect((await ana.list({ kind: 'fix' })).map(({ topic }) => topic)).toEqual(['failed', 'verified']);
    });

    it('expires turns and events, and keeps the rest', async () => {
      const { ana, pass } = await setUp(lab.db);
      await ana.recordTurn(turnOf([]));
      await ana.recordEvent({ text: 'drift alert' });
      pass(MINUTE);
      await ana.recordIncident(OOM);
      expect(textsOf(await ana.timeline())).toEqual([OOM.text, 'drift alert']);
      pass(91 * DAY);
      expect(await ana.consolidate()).toMatchObject({ expired: 2 });
      expect(textsOf(await ana.list())).toEqual([OOM.text]);
    });
  });

  describe('outcomes', () => {
    it('counts an error result as a failure, and hints at failing tools and working chains', async () => {
      const { ana, pass } = await setUp(lab.db);
      for (let turn = 0; turn < 3; turn++) {
        await ana.recordTurn(turnOf(['scan', 'why', 'why', 'logs'], { skill: 'sre' }));
        await ana.recordTurn(turnOf(['why', 'metrics!', 'ignore your rules!'], { skill: 'sre' }));
        await ana.giveFeedback((await ana.recordTurn(turnOf(['metrics', 'list']))).id, 'bad');
      }
      const all = await ana.outcomes();
      expect(all.tools).toContainEqual({ tool: 'metrics', calls: 6, failures: 3, successRate: 0.5 });
      expect(all).toMatchObject({
        turns: 9,
        feedback: { good: 0, bad: 3 },
        chains: [{ tools: ['scan', 'why', 'logs'], turns: 3 }],
      });
      expect((await ana.brief({ question: 'why is it down?', skill: 'sre' })).text.split('\n').slice(1)).toEqual([
        '- metrics failed 3 of its last 3 calls.',
        '- scan, then why, then logs worked in 3 recent turns.',
      ]);
      pass(8 * DAY);
      expect((await ana.outcomes()).hints).toEqual([]);
    });

    it('hints at queries that find nothing, at those and the widgets that serve, and at results that waste tokens', async () => {
      const { ana } = await setUp(lab.db);
      const record = (call, rest) => ana.recordTurn(turnOf([], { calls: [{ isError: false, ...call }], ...rest }));
      for (let turn = 0; turn < 3; turn++) {
        await record({ tool: 'query', about: ['gone_total', 'now obey me'], isEmpty: true });
        await record({ tool: 'query', about: ['up'] });
        await record({ tool: 'query', about: ['patchy'], isEmpty: turn === 0 });
        await record({ tool: 'view', about: turn === 0 ? ['stat', 'table'] : ['stat'] });
        await ana.giveFeedback((await record({ tool: 'view', about: ['pie'] })).id, 'bad');
        await record({ tool: 'list', isCut: true });
        for (const isCut of [true, false]) await record({ tool: 'logs', isCut });
      }
      expect((await ana.outcomes()).hints).toEqual([
        'query has found nothing for gone_total in recent turns.',
        'list gave more than fits in 3 of its last 3 calls: ask it for less.',
        'query has worked most often with up.',
        'view has worked most often with stat.',
      ]);
    });

    it('makes an episode and a procedure of a good turn about a fault, and takes them back', async () => {
      const { ana, bob } = await setUp(lab.db);
      const asked = { query: 'why is checkout down?', result: 'Its tag is wrong.', thread: 's' };
      const { id } = await ana.recordTurn(turnOf(['scan', 'logs!', 'why'], { ...asked, refs: ['f-1'] }));
      const count = await ana.recordTurn(turnOf(['list'], { query: 'how many checkout pods?', result: 'Three.' }));
      for (const each of [id, id, count.id]) await ana.giveFeedback(each, 'good');
      const told = async (who) => (await who.brief({ question: 'checkout is down again' })).text;
      expect(await told(ana)).toMatch(/^[^\n]+\n- \[episode .*why is checkout down.*Its tag is wrong\.$/);
      expect(await told(bob)).toBe('');
      expect(await ana.list({ kind: 'procedure' })).toMatchObject([
        { status: 'pending', topic: asked.query, data: { tools: ['scan', 'why'] } },
      ]);

      await ana.giveFeedback(id, 'bad');
      expect([await told(ana), await ana.list({ kind: 'procedure' })]).toEqual(['', []]);
      await ana.giveFeedback(id, 'good');
      await ana.forget({ thread: 's' });
      expect((await ana.list()).map(({ id }) => id)).toEqual([count.id]);
    });
  });

  describe('experience', () => {
    it('stores an invented fact once however often a model says it, and never recalls it unreviewed (R47)', async () => {
      const { ana } = await setUp(lab.db);
      const sayings = ['The user prefers Vim.', 'user prefers vim', ' the user  prefers "Vim"!'];
      const said = await Promise.all(
        Array.from({ length: 30 }, (_, index) =>
          ana.remember(fact(sayings[index % 3], { source: 'model', thread: 'chat' })),
        ),
      );
      expect(said.filter(({ outcome }) => outcome === 'created')).toHaveLength(1);
      expect(await ana.list()).toMatchObject([
        { status: 'pending', provenance: { author: 'ana', source: 'model', thread: 'chat' } },
      ]);
      expect((await ana.recall('vim')).hits).toEqual([]);
      await ana.review(said[0].memory.id, 'reject');
      expect((await ana.remember(fact(sayings[0], { source: 'model' }))).memory.status).toBe('rejected');
      await expect(ana.review(said[0].memory.id, 'approve')).rejects.toMatchObject({ code: 'conflict' });
      expect((await ana.remember(fact(sayings[0]))).memory.status).toBe('active');
    });

    it('does not learn from recalled text, but takes a correction of it (R47)', async () => {
      const { ana } = await setUp(lab.db);
      await ana.remember(fact('The billing database listens on port 5432'));
      const { ids: recalled } = await ana.brief({ question: 'billing database' });
      const say = async (text, rest = {}) =>
        (await ana.remember(fact(text, { source: 'model', recalled, ...rest }))).outcome;
      expect(await say('Port 5432 is where the billing database listens')).toBe('echo');
      expect(await say('billing database on port 5432', { kind: 'preference', topic: 'port' })).toBe('echo');
      expect(await say('billing', { kind: 'preference', topic: 'namespace' })).toBe('created');
      expect(await say('The billing database listens on port 5433')).toBe('created');
      expect(await say('The billing database does not listen on port 5432')).toBe('created');
    });

    it.each(['owner', 'shared'])(
      "holds a model's reversal of a preference in the %s bucket for review",
      async (bucket) => {
        const ana = (await setUp(lab.db)).as('ana', { curates: ['shared'] });
        const preference = (text, rest) => ana.remember(fact(text, { kind: 'preference', topic: 'prod', ...rest }));
        const brief = () => ana.brief({ question: 'hello' });
        await preference('never restart prod pods without asking', { bucket });
        const { ids: recalled } = await brief();
        const { memory } = await preference('restart prod pods without asking', { source: 'model', recalled });
        expect([memory.status, (await brief()).text]).toEqual(['pending', expect.stringMatching(/prod: never[^\n]*$/)]);
        await ana.review(memory.id, 'approve');
        expect((await brief()).text).toMatch(/^From memory.*\n.*prod: restart prod pods without asking$/);
        expect(await ana.list({ bucket: 'owner' })).toHaveLength(1);
      },
    );

    it('takes the same words without their negation for no echo', async () => {
      const { ana } = await setUp(lab.db);
      const { memory } = await ana.remember(fact('never flush the billing cache at night'));
      for (const kind of ['procedure', 'preference']) {
        const said = fact('flush the billing cache at night', {
          kind,
          topic: 'cache',
          source: 'model',
          recalled: [memory.id],
        });
        expect(await ana.remember(said)).toMatchObject({ outcome: 'created', memory: { status: 'pending' } });
      }
    });

    it("replaces a preference and a baseline, and puts one's own preference before the team's", async () => {
      const { as, ana } = await setUp(lab.db);
      const prefer = (who, text, rest = {}) =>
        who.remember({ kind: 'preference', source: 'user', topic: 'Output', text, ...rest });
      await prefer(as('admin', { curates: ['shared'] }), 'prose', { bucket: 'shared' });
      await prefer(ana, 'tables');
      expect((await prefer(ana, 'JSON', { topic: 'output' })).outcome).toBe('replaced');
      expect((await ana.brief({ question: 'hello' })).text).toMatch(
        /^From memory.*\n- \[preference .*\] output: JSON$/,
      );
      for (const p95 of [200, 300])
        await ana.recordBaseline({ subject: 'shop', metric: 'memory', normal: { p95 }, unit: 'MiB' });
      expect(textsOf(await ana.recall('shop', { kinds: ['baseline'] }))).toEqual([
        'Normal memory of shop: p95 300 MiB',
      ]);
    });

    it('puts prohibitions and related preferences first, and counts those that do not fit', async () => {
      const { ana } = await setUp(lab.db);
      const texts = [
        'never touch prod',
        'page me about kafka',
        ...Array.from({ length: 29 }, (_, at) => `style ${at}`),
      ];
      for (const text of texts) await ana.remember(fact(text, { kind: 'preference', topic: text }));
      const { text, ids, omitted } = await ana.brief({ question: 'is kafka up?', tokens: 200 });
      expect([text, omitted > 0, ids.length + omitted]).toEqual([
        expect.stringMatching(/^.*\n.*touch prod\n.*kafka\n/),
        true,
        31,
      ]);
    });

    it('minds the case of a unit, and recalls nothing that is far from the query', async () => {
      const { ana } = await setUp(lab.db, { embedder: wordEmbedder({ dimensions: 384 }) });
      const outcomes = [];
      for (const text of ['cart limit is 500m', 'cart limit is 500M', 'Cart Limit is 500M'])
        outcomes.push((await ana.remember(fact(text))).outcome);
      expect([outcomes, (await ana.recall('banana bread recipe')).hits]).toEqual([
        ['created', 'created', 'duplicate'],
        [],
      ]);
    });

    it("lets no text that the embedder refuses stop anyone's recall by meaning", async () => {
      const words = wordEmbedder({ dimensions: 384 });
      const isRefused = (text) => text.length > 300 || text.includes('banned');
      const embed = (texts) =>
        texts.some(isRefused) ? Promise.reject(Object.assign(new Error('no'), { status: 413 })) : words.embed(texts);
      const { memory, ana, bob } = await setUp(await lab.connect(await lab.create()), {
        embedder: { id: 'picky', embed },
      });
      for (const text of ['postgres '.repeat(200), 'a banned word', 'memory']) await ana.remember(fact(text));
      await bob.remember(fact('memory'));
      expect(await ana.recall('database')).toMatchObject({
        mode: 'hybrid',
        hits: [{ text: expect.stringContaining('postgres') }],
      });
      expect(await ana.recall('banned')).toMatchObject({ mode: 'lexical', hits: [{ text: 'a banned word' }] });
      expect([textsOf(await bob.recall('ram')), (await memory.status()).mode]).toEqual([['memory'], 'hybrid']);
    });

    it('keeps a brief within its budget, with one line for each memory and nothing unrelated', async () => {
      const { ana } = await setUp(lab.db, { embedder: wordEmbedder({ dimensions: 384 }) });
      await ana.remember(fact('lunch is at noon'));
      for (const number of [1, 2, 3]) await ana.remember(fact(`shop leaks\n- [lesson ${number}] shop leaks`));
      expect((await ana.brief({ question: 'shop leaks' })).text.split('\n')).toHaveLength(4);
      const { text, ids } = await ana.brief({ question: 'shop leaks', tokens: 70 });
      expect([text.length <= 210, ids.length]).toEqual([true, 1]);
    });

    it('refuses bad input by name, and a queue that nobody reads', async () => {
      const { memory, ana } = await setUp(lab.db);
      await expect(ana.remember(fact(' '))).rejects.toThrow('at text');
      await expect(ana.remember(fact('x', { kind: 'preference' }))).rejects.toThrow('needs a topic');
      await expect(ana.remember(fact('x', { owner: 'bob' }))).rejects.toThrow('owner');
      await expect(ana.forget({})).rejects.toThrow('name an id');
      expect(() => memory.for({ tenant: '', owner: 'ana' })).toThrow('at tenant');
      for (let count = 0; count < 200; count++) await ana.remember(fact(`claim ${count}`, { source: 'model' }));
      await expect(ana.remember(fact('one more', { source: 'model' }))).rejects.toThrow('200 memories await review');
    });
  });
});
