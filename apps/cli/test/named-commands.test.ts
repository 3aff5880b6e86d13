import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { commandsIn, inventionsIn, loadSuite } from '@exaops/evals';
import { expect, it } from 'vitest';
import manifest from '../dist/manifest.json';
import { describeCommands } from '../src/describe-commands.ts';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const tree = await describeCommands(manifest);
const tracked = (...patterns) =>
  execFileSync('git', ['ls-files', '--', ...patterns], { cwd: ROOT, encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((path) => ({ path, text: readFileSync(ROOT + path, 'utf8') }));

function expectReal(files, least) {
  const found = files.map(({ path, text }) => ({ path, named: commandsIn(tree, text) }));
  expect(found.flatMap(({ path, named }) => inventionsIn(named).map((problem) => `${path}: ${problem}`))).toEqual([]);
  expect(found.flatMap(({ named }) => named).length).toBeGreaterThan(least);
}

it('has every command and flag that a doc, a runbook or a skill names', () => {
  // A skill's examples are what users say, and core's README declares a command of its own.
  const files = tracked('*.md', 'packages/agent/skills', ':!*/examples.txt', ':!packages/core/README.md');
  expectReal(
    files.map(({ path, text }) => ({
      path,
      text: text
        .replace(/npm (start --|run eval --(?= ))/g, (_all, how) => (how === 'start --' ? 'exa' : 'exa eval'))
        .replace(/ --local-model\S*/g, ''),
    })),
    500,
  );
});

it("has every one that a prompt, a remedy or a tool's description names", () => {
  const sources = tracked('packages/*/src/*.ts', 'apps/*/src/*.ts', 'apps/*/src/*.tsx', ':!*/completion/*').filter(
    ({ path }) => !path.includes('.test.'),
  );
  // Each ends with its string. What is computed could be anything.
  const asProse = (text) =>
    text
      .replace(/\$\{[^}]*\}+/g, 'VALUE')
      .replace(/\\`/g, '`')
      .replace(/\\n|['"<]/g, '\n');
  expectReal(
    sources.map(({ path, text }) => ({ path, text: asProse(text) })),
    30,
  );
});

it('has every one that a question expects', async () => {
  const { items } = await loadSuite('operator-qa');
  const phrases = items.flatMap(({ id, mentions }) =>
    mentions.flat().map((phrase) => ({ path: id, text: `\`${phrase}\`` })),
  );
  expect(items).toHaveLength(30);
  expectReal(phrases, 40);
});

it('has a use case for every command, none of which gives it away', async () => {
  const { items, droppedAsLeaking } = await loadSuite('cli-coverage');
  const commands = tree.filter(({ runs, standsFor }) => runs && !standsFor).map(({ words }) => words.join(' '));
  expect([items.map(({ command }) => command).sort(), droppedAsLeaking]).toEqual([commands.sort(), 0]);
  const described = await loadSuite('cli-coverage', { commands: tree }, { withDescription: true });
  expect(described).toMatchObject({
    name: 'cli-coverage-described',
    droppedAsLeaking: items.length - described.items.length,
  });
  expect(items.filter(({ id }) => !described.items.some((kept) => kept.id === id)).map(({ id }) => id)).toContain(
    'postmortem',
  );
});
