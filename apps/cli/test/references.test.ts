import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { settingsSchema } from '@exaops/runtime';
import { Command } from 'commander';
import { expect, it } from 'vitest';
import { ALL_SCANNERS } from '../../../packages/tools-k8s/src/scan/scan-plan.ts';
import { ML_SCANNERS } from '../../../packages/tools-mlops/src/parts.ts';
import manifest from '../dist/manifest.json';
import { declareCommands, specsOf } from '../src/program.ts';

const code = (text) => `\`${text}\``;
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replace(/\s+/g, ' ')).join(' | ')} |`;
const table = (header, rows) => [header, header.map(() => '---'), ...rows].map(row).join('\n');
const expectPage = (name, title, ...parts) =>
  expect(
    `${[`# ${title}`, '<!-- Written by `npm run docs`. Change the declarations, and not this page. -->', ...parts].join('\n\n')}\n`,
  ).toMatchFileSnapshot(`../../../docs/reference/${name}.md`);

it('has a reference of every command', async () => {
  const program = new Command('exa');
  await declareCommands(
    program,
    () => true,
    manifest,
    () => {},
  );
  const specs = new Map(specsOf(manifest).map((spec) => [spec.cli.words.join(' '), spec]));
  const aliases = new Set(
    [...specs.values()].flatMap(({ cli }) => (cli.aliases ?? []).map((words) => words.join(' '))),
  );
  function sectionsOf(command, words) {
    const spec = specs.get(words.join(' '));
    const below = command.commands.flatMap((child) => sectionsOf(child, [...words, child.name()]));
    if (aliases.has(words.join(' ')) || (!spec && command.commands.length > 0)) return below;
    const inputs = [
      ...command.registeredArguments.map((argument) => [
        code(argument.required ? `<${argument.name()}>` : `[${argument.name()}]`),
        argument.description,
      ]),
      ...command.options.map(({ flags, description }) => [code(flags), description]),
    ];
    const facts = [
      spec?.effect === 'write' && 'It asks before it writes.',
      spec?.http && `Route: ${code(`${spec.http.method} /api${spec.http.path}`)}.`,
    ];
    const about = [command.description(), ...facts].filter(Boolean).join(' ');
    return [
      `## exa ${words.join(' ')}`,
      about,
      ...(inputs.length > 0 ? [inputs.map(([name, help]) => `- ${name}: ${help}`).join('\n')] : []),
      ...below,
    ];
  }
  await expectPage(
    'commands',
    'All commands',
    '[Command line](../cli.md) has the flags that every command takes.',
    ...sectionsOf(program, []),
  );
});

it('has a reference of every setting', async () => {
  const defaults = { ...settingsSchema.parse({}), EXA_HOME: '~/.exa' };
  const shown = (value) =>
    value === undefined || Object.keys(Object(value)).length + Number(typeof value !== 'object') === 0
      ? ''
      : code(String(value));
  const rows = Object.entries(settingsSchema.shape).map(([name, { description }]) => [
    code(name),
    shown(defaults[name]),
    description,
  ]);
  expect(rows.filter(([, , description]) => !description)).toEqual([]);
  await expectPage(
    'settings',
    'All settings',
    '[Settings](../settings.md) says where they come from.',
    table(['Name', 'Default', 'Meaning'], rows),
  );
});

it('has a reference of every scanner', async () => {
  const rows = [...ALL_SCANNERS, ...ML_SCANNERS].map(({ id, category, finds }) => [code(category), code(id), finds]);
  await expectPage(
    'scanners',
    'All scanners',
    '[Scanners](../scanners.md) says what each takes for intent.',
    table(['Category', 'Scanner', 'Finds'], rows.sort()),
  );
});

it('has no link to a page or a heading that is not there', () => {
  const root = new URL('../../../', import.meta.url);
  const folders = [
    '',
    'docs/',
    'docs/reference/',
    ...['packages', 'apps'].flatMap((group) => readdirSync(new URL(group, root)).map((name) => `${group}/${name}/`)),
  ];
  const pages = folders.flatMap((folder) =>
    readdirSync(new URL(folder, root)).flatMap((name) => (name.endsWith('.md') ? new URL(folder + name, root) : [])),
  );
  const anchorsOf = (page) =>
    [...readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm)].map(
      ([, title]) =>
        `#${title
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-')}`,
    );
  const broken = pages.flatMap((page) =>
    [
      ...readFileSync(page, 'utf8')
        .replace(/```.*?```|`[^`\n]*`/gs, '')
        .matchAll(/\]\((?!https?:)([^)\s]+)\)/g),
    ].flatMap(([, link]) => {
      const target = new URL(link, page);
      return existsSync(target) && (!target.hash || anchorsOf(target).includes(target.hash))
        ? []
        : `${page.pathname}: ${link}`;
    }),
  );
  expect([pages.length > 50, broken]).toEqual([true, []]);
});
