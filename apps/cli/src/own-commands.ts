import type { OperationSpec } from '@exaops/core/surface';
import { Argument, type Command, Option } from 'commander';
import { commandAt, offering } from './command-tree.ts';
import type { ExitStatus } from './exit-status.ts';
import type { Flags, Manifest } from './program.ts';

export const SHELLS = ['bash', 'zsh', 'fish'] as const;

/** Declares the commands that are no operation. */
export function declareOwnCommands(program: Command, manifest: Manifest, end: (status: ExitStatus) => void): void {
  const flagsOf = async (command: Command, fields: string[] = []): Promise<Flags> =>
    (await import('./read-flags.ts')).readFlags(command, manifest, { fields, formats: ['table', 'json'] });

  const server = commandAt(program, ['server'])
    .description('Serve the API, to those who hold a key.')
    .option('--port <n>', 'The port. Default: 18004.')
    .option('--host <address>', 'The address. Default: 127.0.0.1.')
    .action(async () => end(await (await import('./serve.ts')).serve(await flagsOf(server))));

  const chat = commandAt(program, ['chat'])
    .description('Talk with the agent in this terminal.')
    .option('-s, --session <name>', 'The conversation to start or go on with. Default: a new one.')
    .option('-n, --namespace <name>', 'The namespace that the session is about.')
    .addOption(
      offering(new Option('--skill <name>', "The skill to answer with, in place of the router's choice."), 'skills'),
    )
    .option('--model <name>', 'For an admin: another model of the same backend.')
    .option('--read-only', 'Offer the model no tool that writes.')
    .action(async ({ session, namespace, skill, model, readOnly }) => {
      const options = { session, namespace, skill, model, readOnly };
      const flags = await flagsOf(chat, Object.keys(options));
      const spec = manifest.specs.find(({ name }) => name === 'ask') as OperationSpec;
      const [{ runChat }, { withConnection }] = await Promise.all([
        import('./chat/run-chat.ts'),
        import('./connection.ts'),
      ]);
      end(
        await withConnection({ flags, spec, manifest, ownsCtrlC: true }, (connection) =>
          runChat(options, flags, connection),
        ),
      );
    });

  const mcp = commandAt(program, ['mcp', 'serve'])
    .description("Serve Exa's tools to an MCP client, on stdio or over HTTP.")
    .option('--http', 'Serve streamable HTTP in place of stdio.')
    .option('--port <n>', 'The port, with --http.')
    .option('--host <address>', 'The address, with --http. Default: 127.0.0.1.')
    .option('--allow-writes', 'List the tools that write too. Each write still needs a yes.')
    .addOption(offering(new Option('--toolsets <list>', 'Only these toolsets, with commas between.'), 'toolsets'))
    .action(async () => end(await (await import('./serve-mcp.ts')).serveMcp(await flagsOf(mcp))));

  commandAt(program, ['completion'])
    .description('Print the script that lets a shell complete commands and flags.')
    .addArgument(offering(new Argument('<shell>', 'The shell.').choices(SHELLS), SHELLS))
    .addHelpText(
      'after',
      `
  bash  In ~/.bashrc:                eval "$(exa completion bash)"
  zsh   In ~/.zshrc, after compinit: eval "$(exa completion zsh)"
  fish  Once:                        exa completion fish > ~/.config/fish/completions/exa.fish`,
    )
    .action(async (shell: (typeof SHELLS)[number]) => {
      process.stdout.write((await import('./completion/scripts.ts')).SCRIPTS[shell]);
    });
}
