import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import * as library from './index.ts';
import { isEnglish } from './text/english.ts';
import { ENGLISH_WORDS } from './text/english-words.ts';

const { createRouter } = library;

const skills = [
  {
    name: 'billing',
    description: 'Invoices, charges and refunds',
    keywords: ['invoice', 'refund', 'card'],
    examples: ['I was charged twice this month', 'where is my receipt', 'I have a problem with an order'],
    components: ['subscription'],
    alerts: ['PAY_'],
  },
  {
    name: 'gifts',
    description: 'Vouchers and wrapping',
    keywords: ['gift card', 'wrap'],
    examples: ['send a present to a friend', 'a widget for the scaling service volume'],
  },
  {
    name: 'shipping',
    description: 'Parcels and delivery',
    keywords: ['parcel', 'tracking number'],
    examples: ['the courier never came', 'I have a problem with an order'],
    components: ['warehouse'],
    alerts: ['CarrierDelay', 'PAY_ON_DELIVERY'],
    followsChanges: true,
  },
];
const router = createRouter({ skills });
const skillFor = (text, context) => router.route(text, context).skill;
const TIE = 'problem with an order';

it('exports only what is documented', () => {
  expect(Object.keys(library)).toEqual(['createRouter', 'fitOfTools']);
});

describe('words', () => {
  it('matches whole words in any case and inflection', () => {
    expect(router.route('REFUNDED invoices?').channels.keyword.billing).toBeCloseTo(0.36);
    expect(router.route('I discarded the cardboard').channels.keyword).toBeUndefined();
  });

  it('lets the longest phrase take its words', () => {
    const { keyword } = router.route('top up my gift card').channels;
    expect([keyword.gifts > 0, keyword.billing]).toEqual([true, 0]);
  });

  it('routes by likeness to an example, and then counts no silent channel', () => {
    expect(router.route('you charged me twice')).toMatchObject({ skill: 'billing', weights: { semantic: 1 } });
  });

  it.each(['invocie', 'invoce', 'invoiice', 'invoicr', 'LateInvoice'])(
    'reads %s as a slip, and as no keyword',
    (typed) => {
      const { skill, channels } = router.route(`my ${typed}`);
      expect([skill, channels.keyword]).toEqual(['billing', undefined]);
    },
  );

  it.each(['staging', 'budget', 'column', 'device', 'cart'])('takes %s for no other word', (word) => {
    expect(router.route(word).channels).toEqual({});
  });

  it.each([
    ['desert', 'dessert'],
    ['trail', 'trial'],
    ['county', 'country'],
    ['casual', 'causal'],
    ['filed', 'field'],
  ])('does not read the English word %s as a slip for %s', (typed, word) => {
    const other = createRouter({ skills: [...skills, { name: 'other', description: word, keywords: [word] }] });
    expect(other.route(`${typed} tour`).skill).toBeUndefined();
    expect(other.route(`${word}${word.at(-1)} tour`).skill).toBe('other');
  });

  it('knows each word of its dictionary, and no other', () => {
    const words = new Set(ENGLISH_WORDS.trim().split(' '));
    expect([...words].filter((word) => !isEnglish(word))).toEqual([]);
    const others = ['', 'a', 'zzzzz', ...[...words].flatMap((word) => [word.slice(0, -1), `${word}q`])];
    expect(others.filter((word) => isEnglish(word) !== words.has(word))).toEqual([]);
  });

  it('gives a channel of your own the text and the words as they were typed', () => {
    const score = vi.fn();
    createRouter({ skills, channels: [{ name: 'spy', weight: 1, score }] }).route('My Invocie');
    expect(score.mock.calls[0][0]).toMatchObject({ text: 'My Invocie', words: ['my', 'invocie'] });
  });
});

describe('abstaining', () => {
  it.each(['', '   ', '???', 'what is the weather in Oslo', 'is it my turn'])('on %j, whatever is going on', (text) => {
    expect(router.route(text, { alerts: ['CarrierDelay'], changed: true })).toMatchObject({
      skill: undefined,
      reason: 'abstained',
    });
  });

  it("gives the fallback, also when that one's examples win", () => {
    const chat = { name: 'chat', description: 'Small talk', examples: ['good morning friend'] };
    const own = createRouter({ skills: [...skills, chat], fallback: 'chat' });
    for (const text of ['xyzzy', 'good morning friend'])
      expect(own.route(text)).toMatchObject({ skill: 'chat', reason: 'abstained' });
  });
});

describe('a conversation', () => {
  it.each([
    ['and the invoice?', 'shipping'],
    ['what about the refund', 'shipping'],
    ['yes, refund', 'shipping'],
    ['try it again', 'shipping'],
    ['was that twice?', 'shipping'],
    ['refund it', 'billing'],
    ['charged twice', 'billing'],
    ['no, refund my card', 'billing'],
    ['I was charged twice this month for my subscription', 'billing'],
  ])('sends %j after shipping to %s', (text, skill) => {
    expect(skillFor(text, { previous: 'shipping' })).toBe(skill);
  });

  it('marks a question that needs two skills, and starts with the first', () => {
    expect(router.route('where is my parcel and please refund my invoice')).toMatchObject({
      skill: 'shipping',
      also: 'billing',
    });
    expect(router.route('refund invoice and find the parcel')).toMatchObject({ skill: 'billing', also: 'shipping' });
    expect(router.route('send my invoice and refund my card').also).toBeUndefined();
  });
});

describe('each channel', () => {
  const lesson = { text: TIE, skill: 'shipping', correctedFrom: 'billing' };
  const state = createRouter({ skills }).learn([lesson, lesson, lesson]);
  const close = { weights: { semantic: 0 }, channels: [{ name: 'close', weight: 0.15, score: () => [0.5, 0, 0.4] }] };
  it.each([
    ['keyword', 'I was charged twice for the tracking number', {}, {}],
    ['component', TIE, { components: ['Warehouse'] }, close],
    ['historical', TIE, {}, { ...close, state }],
    ['semantic', 'the courier is late', {}, {}],
    ['taxonomy', 'PAY_ON_DELIVERY_42', {}, { weights: { semantic: 0, keyword: 0 } }],
    ['taxonomy', TIE, { alerts: ['CarrierDelayHigh'] }, close],
    ['temporal', TIE, { changed: true }, close],
    ['temporal', `suddenly a ${TIE}`, {}, close],
  ])('%s decides %j', (channel, text, context, options) => {
    const routed = (weights) =>
      createRouter({ skills, ...options, weights: { ...options.weights, ...weights } }).route(text, context).skill;
    expect([routed({}), routed({ [channel]: 0 }) === 'shipping']).toEqual(['shipping', false]);
  });

  it('never reads the clock', () => {
    const now = vi.spyOn(Date, 'now');
    router.route('suddenly my parcel is late', { changed: true });
    expect(now).not.toHaveBeenCalled();
    now.mockRestore();
  });

  it('can be your own, or use your embeddings', () => {
    const channels = [{ name: 'season', weight: 1, score: () => [0, 1, 0] }];
    expect(createRouter({ skills, channels }).route('my invoice').skill).toBe('gifts');
    const embedded = createRouter({ skills: skills.map((skill, at) => ({ ...skill, embeddings: [[at, 1 - at]] })) });
    expect(embedded.route('ein Geschenk', { embedding: [1, 0.1] }).skill).toBe('gifts');
    expect(() => embedded.route('x', { embedding: [1] })).toThrow('Use one model for both');
  });
});

describe('learning', () => {
  const corrections = ['refund my parcel postage', 'postage refund please', 'I want a refund of postage'].map(
    (text) => ({
      text,
      skill: 'shipping',
      correctedFrom: 'billing',
    }),
  );

  it('flips a route at the third correction, keeps that through JSON, and leaves others alone', () => {
    let state;
    const routes = corrections.map((correction) => {
      const learner = createRouter({ skills, state });
      state = JSON.parse(JSON.stringify(learner.learn([correction])));
      return learner.route('refund the postage').skill;
    });
    expect(routes).toEqual(['billing', 'billing', 'shipping']);
    const restarted = createRouter({ skills, state });
    expect(['refund the postage', 'refund my invoice'].map((text) => restarted.route(text).skill)).toEqual([
      'shipping',
      'billing',
    ]);
  });

  it('takes no other question that only shares a name with a correction', () => {
    const learner = createRouter({ skills });
    learner.learn(Array(3).fill({ text: 'how is acme doing', skill: 'gifts', correctedFrom: 'billing' }));
    const routes = ['how is acme doing', 'acme invoice', 'acme'].map((text) => learner.route(text).skill);
    expect(routes).toEqual(['gifts', 'billing', undefined]);
  });

  it('learns nothing from its own picks', () => {
    const learner = createRouter({ skills });
    learner.learn(Array(50).fill({ text: 'my invoice', skill: 'billing' }));
    expect([learner.weights(), learner.route('my invoice')]).toEqual([router.weights(), router.route('my invoice')]);
  });

  it('learns a confirmed route at once and only once, moves no weight for it, and lets a correction undo it', () => {
    const learner = createRouter({ skills });
    const { lessons } = learner.learn(Array(50).fill({ text: 'how is acme doing', skill: 'gifts', confirmed: true }));
    expect([lessons.length, learner.route('how is acme doing').skill]).toEqual([1, 'gifts']);
    expect(learner.weights()).toEqual(router.weights());
    learner.learn([{ text: 'how is acme doing', skill: 'billing', correctedFrom: 'gifts' }]);
    expect(learner.route('how is acme doing').skill).toBeUndefined();
  });

  it('moves no other question for a confirmed one about the same things', () => {
    const learner = createRouter({ skills });
    learner.learn([{ text: 'acme berlin warehouse', skill: 'shipping', confirmed: true }]);
    expect(learner.route('acme berlin warehouse invoice')).toEqual(router.route('acme berlin warehouse invoice'));
  });

  it('drops confirmations before corrections', () => {
    const learner = createRouter({ skills });
    learner.learn(corrections);
    const many = Array.from({ length: 2000 }, (_, at) => ({
      text: `invoice n${at}x`,
      skill: `s${at}`,
      confirmed: true,
    }));
    const { lessons } = learner.learn(many);
    expect([lessons.length, lessons.filter(({ not }) => not).length]).toEqual([2000, 3]);
  });

  it('moves weights further each day, within bounds', () => {
    const channels = [{ name: 'wrong', weight: 0.1, score: () => [0, 1, 0] }];
    const learner = createRouter({ skills, channels });
    const days = Array.from({ length: 40 }, () => learner.learn(corrections) && learner.weights());
    expect(days[1].wrong).toBeLessThan(days[0].wrong);
    expect([days[39].wrong, days[39].historical]).toEqual([0.05, 0.4]);
  });
});

describe('tools', () => {
  const tools = [...Array.from({ length: 40 }, (_, at) => `tool_${at}`), 'print_label', 'constructor'].map((name) => ({
    name,
    description: '',
  }));
  const namesFor = (own, request) =>
    own.selectTools({ skill: 'shipping', text: '', tools, ...request }).map(({ name }) => name);

  it('are twenty at most, in their order, with those that the question names or that were used', () => {
    const names = namesFor(router, { text: 'print the labels', used: ['tool_30'] });
    expect([names.length, names.slice(0, 2), names.slice(-2)]).toEqual([
      20,
      ['tool_0', 'tool_1'],
      ['tool_30', 'print_label'],
    ]);
  });

  it('come with their usual companions', () => {
    const learner = createRouter({ skills });
    learner.learn(Array(5).fill({ text: '', skill: 'gifts', tools: ['tool_30', 'constructor'] }));
    expect(
      [{}, { used: ['tool_30'] }, { skill: 'gifts' }].map((request) =>
        namesFor(learner, request).includes('constructor'),
      ),
    ).toEqual([false, true, true]);
  });
});

it('evaluates cases, with a confusion table and the misses', () => {
  const evaluation = router.evaluate([
    { query: 'my invoice', skill: 'billing' },
    { query: 'my parcel', skill: 'gifts', also: ['shipping'] },
    { query: 'xyzzy' },
    { query: 'a refund', skill: 'gifts' },
  ]);
  expect(evaluation).toMatchObject({
    accuracy: 0.75,
    abstained: 1,
    confusion: { billing: { billing: 1 }, gifts: { shipping: 1, billing: 1 }, none: { none: 1 } },
    misses: [{ query: 'a refund', route: { skill: 'billing' } }],
  });
});

it('fits a calibration that brings confidence near to accuracy', () => {
  const cases = Array.from({ length: 20 }, (_, at) => ({ query: 'my invoice', skill: at < 14 ? 'billing' : 'gifts' }));
  const { calibration, calibrationError } = router.evaluate(cases);
  expect(calibrationError).toBeGreaterThan(0.2);
  expect(createRouter({ skills, calibration }).evaluate(cases).calibrationError).toBeLessThan(0.05);
});

it.each([
  [{ skills: [skills[0], skills[0]] }, 'Two skills are named billing'],
  [{ skills: [{ ...skills[0], keywords: 'invoice' }] }, 'keywords of the skill billing must be a list of strings'],
  [{ skills, fallback: 'chat' }, 'fallback chat is not among the skills'],
  [{ skills, weights: { keywords: 1 } }, 'one of keyword, component'],
  [{ skills, state: '{}' }, 'Parse its JSON first'],
])('refuses bad options (%#)', (options, message) => {
  expect(() => createRouter(options)).toThrow(message);
});

it('names a field that is not text', () => {
  expect(() => router.route(null)).toThrow('The question must be a string, and is null.');
  expect(() => router.evaluate([{ text: 'parcel' }])).toThrow("A case's query must be a string");
  expect(() => router.learn([{ query: 'parcel' }])).toThrow("An outcome's text must be a string");
});

it('routes a megabyte of log, of one letter or of another script', () => {
  const pastes = ['E0102 Carrier_x ab ', 'A', 'Aa', '漢字', 'and ', '\ud800'].map((piece) =>
    piece.repeat(1e6 / piece.length),
  );
  expect(pastes.map((paste) => skillFor(`${paste} refund my invoice`))).toEqual(pastes.map(() => 'billing'));
});

it('gives chances that add up to 1 at most, of which no runner-up beats the best', () => {
  const words = fc.oneof(
    fc.constantFrom('gift', 'card', 'refund', 'twice', '__proto__', 'PAY_X'),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(words), (parts) => {
      const { confidence, alternatives, reason, also } = router.route(parts.join(' '));
      fc.pre(reason === 'scored' && !also);
      const others = alternatives.map((other) => other.confidence);
      expect(confidence).toBeGreaterThanOrEqual(Math.max(0, ...others));
      expect(others.reduce((sum, each) => sum + each, confidence)).toBeLessThanOrEqual(1);
    }),
  );
});
