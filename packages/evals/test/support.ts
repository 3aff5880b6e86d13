import { gradeSuite } from '../src/index.ts';

const node = (words, flags = {}, more = {}) => ({
  words: words.split(' ').filter(Boolean),
  description: '',
  flags: { '--json': false, '--help': false, '--context': true, ...flags },
  runs: true,
  takesArguments: false,
  ...more,
});

export const TREE = [
  node('', {}, { runs: false }),
  node('scan', { '-n': true, '--watch': false }),
  node('ask', {}, { takesArguments: true }),
  node('k8s', {}, { runs: false }),
  node('k8s scale', { '--replicas': true, '-n': true }, { takesArguments: true }),
  node('k8s list', {}, { takesArguments: true }),
  node('k8s get', {}, { takesArguments: true, standsFor: ['k8s', 'list'] }),
];

export const saying = (words, more = {}) => ({ text: words, words, tools: [], proposals: [], ...more });

/** The grade of one item of a suite. */
export const gradeOf = (suite, id, words, seen = undefined, more = {}) =>
  gradeSuite(suite, [{ id, reply: saying(words, more), seen }], { commands: TREE }).items[0];
