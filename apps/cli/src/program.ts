import { ExaError, flagOf, type OperationSpec, REPORT_FORMATS } from '@exaops/core/surface';
import { Argument, Command, CommanderError, Option } from 'commander';
import type { Runner } from './connection.ts';
import { EXIT, type ExitStatus } from './exit-status.ts';
import { GROUPS, headingOf } from './groups.ts';

/** What the build writes down of the runtime. */
export interface Manifest {
  specs: OperationSpec[];
  /** The names of the settings. */
  settings: string[];
}

export interface Flags {
  json?: boolean;
  context?: string;
  kubeconfig?: string;
  kubeContext?: string;
  from?: string;
  yes?: boolean;
  wait?: boolean;
  watch?: boolean;
  failOn?: string;
  output?: 'text' | 'json' | (typeof REPORT_FORMATS)[number];
  file?: string;
  out?: string;
  host?: string;
  port?: string;
  http?: boolean;
  allowWrites?: boolean;
  toolsets?: string;
}

const EVERYWHERE = [
  ['--json', 'Print JSON alone on stdout.'],
  ['--context <name>', 'A context of config.yaml, which may name a server.'],
  ['--kubeconfig <path>', 'The kubeconfig. Default: KUBECONFIG, then ~/.kube/config.'],
  ['--kube-context <name>', "The cluster. Default: the kubeconfig's current context."],
  ['--from <path>', 'Read a saved dump in place of a cluster.'],
] as const;

/** An operation with this field erases something, and here `--yes` or a prompt fills it. */
const CONSENT = 'confirmation';
const EXPORT = 'memory_export';

const AFTERWORD = `
Exit status: 0 done, 1 failed, 2 bad usage, 3 a change awaits approval, 4 --fail-on matched.
Start with \`exa scan\`. It needs no model and no server.`;

/** Each command has its own copy, so that they are accepted before and after any of its words. One of `own` wins. */
function withCommonOptions(command: Command, own: readonly string[] = []): Command {
  for (const [flags, help] of EVERYWHERE) {
    const option = new Option(flags, help).helpGroup('Common options:');
    if (!own.includes(option.attributeName())) command.addOption(option);
  }
  return command;
}

function commandAt(program: Command, words: readonly string[], own: readonly string[] = []): Command {
  return words.reduce(
    (parent, word, at) =>
      parent.commands.find((child) => child.name() === word) ??
      withCommonOptions(
        parent
          .command(word)
          .description(GROUPS[word] ?? '')
          .helpGroup(at === 0 ? headingOf(word) : 'Commands:'),
        at === words.length - 1 ? own : [],
      ),
    program,
  );
}

function declare(command: Command, { name, description, effect, asks, watches, cli, input }: OperationSpec): void {
  const { args = [], short = {}, rest } = cli;
  command.description(description);
  for (const field of args) {
    const word = rest && field === args.at(-1) ? `${field}...` : field;
    const help = input.properties[field]?.description;
    command.addArgument(new Argument(input.required?.includes(field) ? `<${word}>` : `[${word}]`, help));
  }
  for (const [field, { type, default: usual, enum: choices, description = '' }] of Object.entries(input.properties)) {
    if (args.includes(field) || field === CONSENT) continue;
    const isOn = usual === true;
    const long =
      type !== 'boolean'
        ? `${flagOf(field)} <${choices ? 'one' : type === 'integer' || type === 'number' ? 'n' : 'text'}>`
        : flagOf(field);
    const help = [
      isOn ? `Do not ${description.charAt(0).toLowerCase()}${description.slice(1)}` : description,
      choices && `One of ${choices.join(', ')}.`,
      usual !== undefined && type !== 'boolean' && `Default: ${usual}.`,
      input.required?.includes(field) && field !== cli.file && 'Required.',
    ];
    const flags = `${short[field] ? `-${short[field]}, ` : ''}${isOn ? long.replace('--', '--no-') : long}`;
    command.option(flags, help.filter(Boolean).join(' '));
  }
  if (cli.file) command.option('-f, --file <path>', `Read ${flagOf(cli.file)} from a file, or from stdin for -.`);
  if (cli.reports) {
    command
      .addOption(new Option('-o, --output <format>', 'The format.').choices(['text', 'json', ...REPORT_FORMATS]))
      .option(
        '--fail-on <what>',
        'Exit 4 on a finding this bad or worse: critical, warning or info. Add ",degraded" to exit 4 on a blind spot too.',
      );
  }
  if (watches) command.option('-w, --watch', 'Go on, and print what changes.');
  // A yes in advance is for a change that the command line spells out, and not for whatever a sentence leads to.
  if (asks && !cli.rest) command.option('-y, --yes', 'Approve without being asked.');
  if (CONSENT in input.properties) command.option('-y, --yes', 'Erase without being asked.');
  if (name === EXPORT) command.option('--out <path>', 'Write it to a new file that only you can read.');
  if (effect === 'write') command.option('--no-wait', 'Do not wait for the verdict.');
}

function inputOf(command: Command, { cli: { args = [] }, input }: OperationSpec): Record<string, unknown> {
  return Object.fromEntries(
    Object.keys(input.properties).map((field) => {
      const value = args.includes(field) ? command.processedArgs[args.indexOf(field)] : command.getOptionValue(field);
      return [field, Array.isArray(value) ? value.join(' ') || undefined : value];
    }),
  );
}

async function runnerOf({ name, cli }: OperationSpec, input: Record<string, unknown>, flags: Flags): Promise<Runner> {
  if (CONSENT in input) return (await import('./run-erasure.ts')).runErasure;
  if (name === EXPORT) return (await import('./run-export.ts')).runExport;
  if (cli.reports || flags.watch) return (await import('./run-report.ts')).runReport;
  const [field = ''] = cli.args ?? [];
  if (cli.lines && input[field] === '-') return (await import('./run-lines.ts')).runLines(field);
  return (await import('./run-operation.ts')).runOperation;
}

async function run(
  spec: OperationSpec,
  input: Record<string, unknown>,
  flags: Flags,
  manifest: Manifest,
): Promise<ExitStatus> {
  let invocation = { operation: spec.name, input };
  if (spec.cli.file && flags.file !== undefined)
    invocation = await (await import('./read-file-flag.ts')).withFile(invocation, spec.cli.file, flags.file);
  const [runner, { withConnection }] = await Promise.all([runnerOf(spec, input, flags), import('./connection.ts')]);
  return withConnection({ flags, spec, manifest }, (connection) => runner(invocation, flags, connection));
}

function wordsOf(command: Command): string[] {
  return command.parent ? [...wordsOf(command.parent), command.name()] : [];
}

/** Parses the arguments and runs the command. Only a command that runs loads anything more. */
export async function runProgram(
  argv: string[],
  { version, ...manifest }: Manifest & { version: string },
): Promise<ExitStatus> {
  let status: ExitStatus = EXIT.done;
  let reached: Command;
  const program = withCommonOptions(new Command('exa'))
    .description('Finds what is wrong in a cluster, says why, and fixes it with your approval.')
    .version(version, '-V, --version', 'Print the version.')
    .helpOption('-h, --help', 'Show this help.')
    .helpCommand(false)
    .addHelpText('after', AFTERWORD)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError() {}, writeErr: (text) => wantsJson || process.stderr.write(text) });
  const wantsJson = argv.slice(0, argv.includes('--') ? argv.indexOf('--') : undefined).includes('--json');
  reached = program;

  const spellings = manifest.specs.flatMap((spec) =>
    [spec.cli.words, ...(spec.cli.aliases ?? [])].map((words) => ({ spec, words })),
  );
  for (const { spec, words } of spellings) {
    const [first = '', second] = words;
    if (words !== spec.cli.words && !words.every((word) => argv.includes(word))) continue;
    // A group that was not typed shows only its name, so more commands do not slow the others.
    if (second && !argv.includes(first)) {
      commandAt(program, [first]);
      continue;
    }
    const fields = Object.keys(spec.input.properties);
    const command = commandAt(program, words, fields);
    declare(command, spec);
    command.action(async () => {
      const own = Object.entries(command.opts()).filter(([name]) => !fields.includes(name));
      const flags = { ...Object.fromEntries(own), ...command.parent?.optsWithGlobals() };
      status = await run(spec, inputOf(command, spec), flags, manifest);
    });
  }
  const server = commandAt(program, ['server'])
    .description('Serve the API, to those who hold a key.')
    .option('--port <n>', 'The port. Default: 18004.')
    .option('--host <address>', 'The address. Default: 127.0.0.1.')
    .action(async () => {
      status = await (await import('./serve.ts')).serve(server.optsWithGlobals());
    });
  const chat = commandAt(program, ['chat'])
    .description('Talk with the agent in this terminal.')
    .option('-s, --session <name>', 'The conversation to start or go on with. Default: a new one.')
    .option('-n, --namespace <name>', 'The namespace that the session is about.')
    .option('--skill <name>', "The skill to answer with, in place of the router's choice.")
    .option('--model <name>', 'For an admin: another model of the same backend.')
    .option('--read-only', 'Offer the model no tool that writes.')
    .action(async () => {
      const { session, namespace, skill, model, readOnly, ...flags } = chat.optsWithGlobals();
      const spec = manifest.specs.find(({ name }) => name === 'ask') as OperationSpec;
      const [{ runChat }, { withConnection }] = await Promise.all([
        import('./chat/run-chat.ts'),
        import('./connection.ts'),
      ]);
      status = await withConnection({ flags, spec, manifest, ownsCtrlC: true }, (connection) =>
        runChat({ session, namespace, skill, model, readOnly }, flags, connection),
      );
    });
  const mcp = commandAt(program, ['mcp', 'serve'])
    .description("Serve Exa's tools to an MCP client, on stdio or over HTTP.")
    .option('--http', 'Serve streamable HTTP in place of stdio.')
    .option('--port <n>', 'The port, with --http.')
    .option('--host <address>', 'The address, with --http. Default: 127.0.0.1.')
    .option('--allow-writes', 'List the tools that write too. Each write still needs a yes.')
    .option('--toolsets <list>', 'Only these toolsets, with commas between.')
    .action(async () => {
      status = await (await import('./serve-mcp.ts')).serveMcp(mcp.optsWithGlobals());
    });
  for (const command of [program, ...program.commands]) {
    command.hook('preSubcommand', (_parent, child) => {
      reached = child;
    });
  }

  try {
    await program.parseAsync(argv[0] === 'help' ? [...argv.slice(1), '--help'] : argv, { from: 'user' });
    return status;
  } catch (error) {
    const isUsage = error instanceof CommanderError;
    if (isUsage && error.exitCode === 0) return EXIT.done;
    if (isUsage && error.code === 'commander.help' && !wantsJson) return EXIT.usage;
    const { reportError } = await import('./report-error.ts');
    return reportError(isUsage ? usageError(error, reached) : error, wantsJson);
  }
}

function usageError({ code, message }: CommanderError, command: Command): ExaError {
  const text = code === 'commander.help' ? 'a command is missing' : message.replace(/^error: /, '');
  const [problem = '', hint] = text.split('\n');
  const words = [process.env.EXA_COMMAND || 'exa', ...wordsOf(command)].join(' ');
  return new ExaError({
    code: 'invalid_input',
    message: `${problem.charAt(0).toUpperCase()}${problem.slice(1).replace(/\.$/, '')}.`,
    remedy: hint?.slice(1, -1) ?? `Usage: ${words} ${command.usage()}\nSee: ${words} --help`,
  });
}
