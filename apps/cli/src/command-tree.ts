import { ExaError, type FieldSpec, type OperationSpec } from '@exaops/core/surface';
import { Argument, type Command, Option } from 'commander';
import { GROUPS, headingOf } from './groups.ts';

/** What a shell offers for the value of an option or an argument. */
export type Offer = readonly string[] | 'contexts' | 'settings' | 'skills' | 'toolsets' | 'files';

export const offers = new WeakMap<Option | Argument, Offer>();

export function offering<Part extends Option | Argument>(part: Part, offer: Offer | undefined): Part {
  if (offer) offers.set(part, offer);
  return part;
}

export const FORMATS = ['table', 'json', 'yaml', 'csv', 'md'] as const;

const COMMON = 'Common options:';
const EVERYWHERE: Array<[flags: string, help: string, offer?: Offer]> = [
  ['-o, --output <format>', `One of ${FORMATS.join(', ')}.`, FORMATS],
  ['--json', 'Print JSON alone on stdout, as -o json does.'],
  ['-c, --context <name>', 'A context of config.yaml, which may name a server.', 'contexts'],
  ['--env-file <path>', 'Read variables from a file. Those already set win.', 'files'],
  ['--kubeconfig <path>', 'The kubeconfig. Default: KUBECONFIG, then ~/.kube/config.', 'files'],
  ['--kube-context <name>', "The cluster. Default: the kubeconfig's current context."],
  ['--from <path>', 'Read a saved dump in place of a cluster.', 'files'],
];

/** Each command has its own copy, so that they are accepted before and after any of its words. Its own flags win. */
export function addCommonOptions(command: Command): void {
  const isTaken = (flag: string): boolean => command.options.some(({ short, long }) => flag === short || flag === long);
  for (const [flags, help, offer] of EVERYWHERE) {
    const option = new Option(isTaken(flags.slice(0, 2)) ? flags.slice('-c, '.length) : flags, help);
    if (!isTaken(option.long ?? '')) command.addOption(offering(option.helpGroup(COMMON), offer));
  }
}

/** The parser would keep only one value, and so drop a file or a namespace in silence. `common` is shared by a line's commands. */
export function refuseRepeats(command: Command, common: Map<string, string>): void {
  const own = new Map<string, string>();
  for (const option of command.options.filter(({ required }) => required)) {
    const seen = option.helpGroupHeading === COMMON ? common : own;
    command.on(`option:${option.name()}`, (value: string) => {
      if ((seen.get(option.name()) ?? value) !== value) {
        const message = `${option.long} is given twice, and takes one value.`;
        throw new ExaError({
          code: 'invalid_input',
          message,
          remedy: 'Leave one out, or run the command once for each.',
        });
      }
      seen.set(option.name(), value);
    });
  }
}

/** The command of these words, made with the groups above it if it is new. */
export function commandAt(program: Command, words: readonly string[]): Command {
  return words.reduce(
    (parent, word, at) =>
      parent.commands.find((child) => child.name() === word) ??
      parent
        .command(word)
        .description(GROUPS[word] ?? '')
        .helpGroup(at === 0 ? headingOf(word) : 'Commands:'),
    program,
  );
}

export const offerFor = (field: string, { enum: choices }: FieldSpec = {}): Offer | undefined =>
  choices ?? (/^(folder|kubeconfig)$/.test(field) ? 'files' : field === 'skill' ? 'skills' : undefined);

/** All that a list of commands shows of one. */
export function describeOperation(command: Command, { description, cli, input }: OperationSpec): void {
  const { args = [], rest } = cli;
  command.description(description);
  for (const field of args) {
    const word = rest && field === args.at(-1) ? `${field}...` : field;
    const property = input.properties[field];
    const argument = new Argument(input.required?.includes(field) ? `<${word}>` : `[${word}]`, property?.description);
    command.addArgument(offering(argument, cli.completes?.[field] ?? offerFor(field, property)));
  }
}
