import type { CommandTree } from '@exaops/evals';
import { Command } from 'commander';
import { addCommonOptions } from './command-tree.ts';
import { declareCommands, type Manifest, specsOf } from './program.ts';

/** Every command with its flags, read from the same declarations that parse a command line. */
export async function describeCommands(manifest: Manifest): Promise<CommandTree> {
  const program = new Command('exa').version('');
  await declareCommands(
    program,
    () => true,
    manifest,
    () => {},
  );
  const specs = specsOf(manifest);
  const aliases = new Map(specs.flatMap(({ cli }) => (cli.aliases ?? []).map((alias) => [alias.join(' '), cli.words])));
  const operations = new Set([...specs.map(({ cli }) => cli.words.join(' ')), ...aliases.keys()]);

  function describe(command: Command, words: string[]): CommandTree {
    addCommonOptions(command);
    const flags = command.options.flatMap(({ short, long, required }) =>
      [short, long].flatMap((flag) => (flag ? [[flag, required]] : [])),
    );
    const node = {
      words,
      description: command.description(),
      flags: { ...Object.fromEntries(flags), '-h': false, '--help': false },
      runs: command.commands.length === 0 || operations.has(words.join(' ')),
      takesArguments: command.registeredArguments.length > 0,
      standsFor: aliases.get(words.join(' ')),
    };
    return [node, ...command.commands.flatMap((child) => describe(child, [...words, child.name()]))];
  }
  const help = { words: ['help'], description: '', flags: {}, runs: true, takesArguments: true, standsFor: [] };
  return [...describe(program, []), help];
}
