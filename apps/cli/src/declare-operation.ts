import { type FieldSpec, flagOf, type OperationSpec, REPORT_FORMATS } from '@exaops/core/surface';
import { type Command, Option } from 'commander';
import { describeOperation, FORMATS, type Offer, offerFor, offering } from './command-tree.ts';
import type { ExitStatus } from './exit-status.ts';
import type { Manifest } from './program.ts';
import { readFlags } from './read-flags.ts';

function optionOf(field: string, property: FieldSpec, { cli, input }: OperationSpec): Option {
  const { type, default: usual, enum: choices, description = '' } = property;
  const isOn = usual === true;
  const value =
    type === 'boolean' ? '' : ` <${choices ? 'one' : type === 'integer' || type === 'number' ? 'n' : 'text'}>`;
  const long = (isOn ? flagOf(field).replace('--', '--no-') : flagOf(field)) + value;
  const help = [
    isOn ? `Do not ${description.charAt(0).toLowerCase()}${description.slice(1)}` : description,
    choices && `One of ${choices.join(', ')}.`,
    usual !== undefined && type !== 'boolean' && `Default: ${usual}.`,
    input.required?.includes(field) && field !== cli.file && 'Required.',
    field === cli.pipe?.into && 'Default: what is piped in.',
  ];
  const short = cli.short?.[field];
  return offering(
    new Option(short ? `-${short}, ${long}` : long, help.filter(Boolean).join(' ')),
    offerFor(field, property),
  );
}

/** Gives a command the arguments, the options and the action of an operation. */
export function declareOperation(
  command: Command,
  spec: OperationSpec,
  manifest: Manifest,
  end: (status: ExitStatus) => void,
): void {
  const { effect, asks, watches, cli, input } = spec;
  const { args = [], rest } = cli;
  const formats = [...FORMATS, ...(cli.reports ? REPORT_FORMATS : cli.tests ? ['junit'] : [])];
  const option = (flags: string, help: string, offer?: Offer): Command =>
    command.addOption(offering(new Option(flags, help), offer));
  describeOperation(command, spec);
  for (const [field, property] of Object.entries(input.properties))
    if (![...args, ...(cli.omits ?? []), cli.consent?.field].includes(field))
      command.addOption(optionOf(field, property, spec));
  if (cli.file) option('-f, --file <path>', `Read ${flagOf(cli.file)} from a file, or from stdin for -.`, 'files');
  if (cli.reports || cli.tests) option('-o, --output <format>', `One of ${formats.join(', ')}.`, formats);
  if (cli.reports) {
    option(
      '--fail-on <what>',
      'Exit 4 on a finding this bad or worse: critical, warning or info. Add ",degraded" to exit 4 on a blind spot too.',
      ['critical', 'warning', 'info', 'degraded'],
    );
  }
  if (watches) option('-w, --watch', 'Go on, and print what changes.');
  // A yes in advance is for a change that the command line spells out, and not for whatever a sentence leads to.
  if (asks && !rest) option('-y, --yes', 'Approve without being asked.');
  if (cli.consent) option('-y, --yes', 'Erase without being asked.');
  if (cli.exports) option('--out <path>', 'Write it to a new file that only you can read.', 'files');
  if (effect === 'write') option('--no-wait', 'Do not wait for the verdict.');
  command.action(async () => {
    const flags = await readFlags(command, manifest, { fields: Object.keys(input.properties), formats });
    end(await (await import('./run-command.ts')).runCommand(spec, inputOf(command, spec), flags, manifest));
  });
}

function inputOf(command: Command, { cli: { args = [] }, input }: OperationSpec): Record<string, unknown> {
  return Object.fromEntries(
    Object.keys(input.properties).map((field) => {
      const value = args.includes(field) ? command.processedArgs[args.indexOf(field)] : command.getOptionValue(field);
      return [field, Array.isArray(value) ? value.join(' ') || undefined : value];
    }),
  );
}
