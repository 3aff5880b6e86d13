import type { OperationSpec, OutputFormat } from '@exaops/core/surface';
import type { SettingSources } from '@exaops/runtime/client';
import { Command, CommanderError } from 'commander';
import { addCommonOptions, commandAt, describeOperation, refuseRepeats } from './command-tree.ts';
import { EXIT, type ExitStatus } from './exit-status.ts';
import { declareOwnCommands } from './own-commands.ts';

/** What the build writes down of the runtime. */
export interface Manifest {
  specs: OperationSpec[];
  /** Those of `exa config`, which no server has. */
  configSpecs: OperationSpec[];
  /** Those of `exa eval`, which none has either. */
  evalSpecs: OperationSpec[];
  /** The names of the settings. */
  settings: string[];
  /** The names of the built-in skills, and of the toolsets of MCP. */
  skills: string[];
  toolsets: string[];
}

export interface Flags {
  /** Absent for text. `json` says whether it is JSON. */
  output?: Exclude<OutputFormat, 'text'> | undefined;
  json?: boolean;
  context?: string;
  envFile?: SettingSources['envFile'];
  kubeconfig?: string;
  kubeContext?: string;
  from?: string;
  yes?: boolean;
  wait?: boolean;
  watch?: boolean;
  failOn?: string;
  file?: string;
  out?: string;
  host?: string;
  port?: string;
  http?: boolean;
  allowWrites?: boolean;
  toolsets?: string;
}

const AFTERWORD = `
Exit status: 0 done, 1 failed, 2 bad usage, 3 a change awaits approval, 4 --fail-on matched.
Start with \`exa scan\`. It needs no model and no server.`;

export const specsOf = ({ specs, configSpecs, evalSpecs }: Manifest): OperationSpec[] => [
  ...specs,
  ...configSpecs,
  ...evalSpecs,
];

/** Only the commands whose words were typed get their flags, so more commands do not slow the others. */
export async function declareCommands(
  program: Command,
  isTyped: (word: string) => boolean,
  manifest: Manifest,
  end: (status: ExitStatus) => void,
): Promise<void> {
  for (const spec of specsOf(manifest)) {
    for (const words of [spec.cli.words, ...(spec.cli.aliases ?? [])]) {
      const depth = words.findIndex((word) => !isTyped(word)) + 1;
      if (depth > 0) {
        // Help lists no alias, and of any other command only the next word.
        const listed = words === spec.cli.words ? commandAt(program, words.slice(0, depth)) : undefined;
        if (listed && depth === words.length) describeOperation(listed, spec);
        continue;
      }
      (await import('./declare-operation.ts')).declareOperation(commandAt(program, words), spec, manifest, end);
    }
  }
  declareOwnCommands(program, manifest, end);
}

/** An error is JSON too if that was asked for, even by a line that cannot be parsed. */
function asksForJson(argv: string[]): boolean {
  const flags = argv.slice(0, argv.includes('--') ? argv.indexOf('--') : undefined);
  return flags.some(
    (word, at) => word === '--json' || /^(-o|--output=?)json$/.test(word === 'json' ? flags[at - 1] + word : word),
  );
}

/** Parses the arguments and runs the command. Only a command that runs loads anything more. */
export async function runProgram(
  argv: string[],
  { version, ...manifest }: Manifest & { version: string },
): Promise<ExitStatus> {
  const wantsJson = asksForJson(argv);
  const program = new Command('exa')
    .description('Finds what is wrong in a cluster, says why, and fixes it with your approval.')
    .version(version, '-V, --version', 'Print the version.')
    .helpOption('-h, --help', 'Show this help.')
    .helpCommand(false)
    .addHelpText('after', AFTERWORD)
    .enablePositionalOptions()
    .exitOverride()
    .configureHelp({
      subcommandTerm: (command) => `${command.name()} ${command.usage()}`.replace(/ \[(options|command)\]/g, ''),
    })
    .configureOutput({ outputError() {}, writeErr: (text) => wantsJson || process.stderr.write(text) });
  let status: ExitStatus = EXIT.done;
  let reached = program;

  const isCompleting = argv[0] === '__complete';
  // The word that is being completed is not typed yet.
  const typed = isCompleting ? argv.slice(0, -1) : argv;
  await declareCommands(
    program,
    (word) => typed.includes(word),
    manifest,
    (ended) => {
      status = ended;
    },
  );
  const commonValues = new Map<string, string>();
  function open(command: Command): void {
    addCommonOptions(command);
    refuseRepeats(command, commonValues);
    command.hook('preSubcommand', (_parent, child) => {
      reached = child;
    });
    for (const child of command.commands) if (typed.includes(child.name())) open(child);
  }
  open(program);

  try {
    if (isCompleting) await (await import('./completion/complete.ts')).complete(program, argv.slice(2), manifest);
    else await program.parseAsync(argv[0] === 'help' ? [...argv.slice(1), '--help'] : argv, { from: 'user' });
    return status;
  } catch (error) {
    const isUsage = error instanceof CommanderError;
    if (isUsage && error.exitCode === 0) return EXIT.done;
    if (isUsage && error.code === 'commander.help' && !wantsJson) return EXIT.usage;
    const { reportError, usageError } = await import('./report-error.ts');
    return reportError(isUsage ? usageError(error, reached) : error, wantsJson);
  }
}
