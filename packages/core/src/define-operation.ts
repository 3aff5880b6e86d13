import type { Action, Contract } from '@exaops/safety';
import type { z } from 'zod';
import type { Access } from './access.ts';
import { decisionOutcome } from './actions/action-schema.ts';
import type { Call } from './call.ts';
import type { Executor } from './executor.ts';
import type { Awaiting, Gist, Operation, Proposals } from './operation.ts';
import type { Style } from './style.ts';
import type { CliSpec, HttpSpec, OperationSpec } from './surface/operation-spec.ts';

interface Declaration<Input extends z.ZodObject> {
  /** Also the name of the model's tool: lower case, with underscores. */
  name: string;
  /** Read by people in `--help` and by models as the tool's description. */
  description: string;
  /** Describe each field: the text becomes its help. */
  input: Input;
  cli: CliSpec<keyof z.input<Input> & string>;
  http?: HttpSpec;
  /** False if the service behind it is not set up. A model is then not offered it. */
  isBacked?: boolean;
  /** Default: only for those who are trusted with Exa's own credentials. */
  access?: Access;
}

interface Result<Input extends z.ZodObject, Output extends z.ZodType> {
  output: Output;
  /** What an agent may learn from a call, such as which metrics give data. */
  gist?(input: z.output<Input>, output: z.output<Output>): Gist | Promise<Gist>;
  /** The output as text, for a terminal and for a model alike. */
  present(output: z.output<Output>, style: Style): string;
  /** The output as JUnit's XML, for an operation whose `cli` has `tests`. */
  junit?(output: z.output<Output>): string;
  /** Whether this output means that the command failed. */
  failed?(output: z.output<Output>): boolean;
}

interface ReadDeclaration<Input extends z.ZodObject, Output extends z.ZodType>
  extends Declaration<Input>,
    Result<Input, Output> {
  /** Default: `anyone`. */
  audience?: OperationSpec['audience'];
  /** True if it sends traffic to a workload, or may cost money. No widget can then repeat it. */
  isCostly?: boolean;
  run(input: z.output<Input>, call: Call): Promise<z.input<Output>>;
  /** Gives the output, and again whenever it changes, until the call is aborted. */
  watch?(input: z.output<Input>, call: Call): AsyncIterable<z.input<Output>>;
  /** What to print when a watched output changes. Default: all of it. */
  presentUpdate?(before: z.output<Output>, after: z.output<Output>, style: Style): string;
}

interface ControlDeclaration<Input extends z.ZodObject, Output extends z.ZodType>
  extends Declaration<Input>,
    Result<Input, Output> {
  /** Default: `people`. Only one that merely reads Exa's records may be open to `anyone`. */
  audience?: OperationSpec['audience'];
  /** True if whoever stores this would expect the monitor to keep watch. Its output must be an object. */
  expectsMonitor?: boolean;
  /** True if a model that calls it changes Exa's records. It is then offered only where writes are. */
  stores?: boolean;
  /** For one that changes a governance setting: what it did, for the audit log, with no full stop. */
  audit?(output: z.output<Output>, call: Call): string;
  run(input: z.output<Input>, call: Call, executor: Executor): Promise<z.input<Output>>;
  awaiting?(output: z.output<Output>): Awaiting;
  /** For an output that comes in pages: the fields of the input to change for the next, if there is one. */
  nextPage?(output: z.output<Output>): Partial<z.input<Input>> | undefined;
}

/** A write has no handler of its own: it has a contract, or it picks another write to propose. */
export type WriteDeclaration<Input extends z.ZodObject, Change> = Declaration<Input> &
  (
    | { contract: Omit<Contract<z.output<Input>, Change>, 'name'> }
    | { propose(input: z.output<Input>, call: Call, proposals: Proposals): Promise<Action> }
  );

/** Declares an operation that changes nothing. */
export function defineRead<Input extends z.ZodObject, Output extends z.ZodType>(
  declaration: ReadDeclaration<Input, Output>,
): Operation {
  return { audience: 'anyone', ...declaration, effect: 'read' };
}

/** Declares an operation on Exa itself, such as a decision or a conversation. */
export function defineControl<Input extends z.ZodObject, Output extends z.ZodType>(
  declaration: ControlDeclaration<Input, Output>,
): Operation {
  return { audience: 'people', ...declaration, effect: 'control' };
}

/** Declares a change to the target. Calling it only proposes: its output is `{ action }`. */
export function defineWrite<Input extends z.ZodObject, Change>(
  declaration: WriteDeclaration<Input, Change>,
): Operation {
  const common = { ...decisionOutcome, effect: 'write' } as const;
  if ('propose' in declaration) return { ...declaration, ...common, audience: 'anyone' };
  const { name, cli } = declaration;
  // What a command reads from a file is a whole document, whichever way it comes.
  const documents = [...(declaration.contract.documents ?? []), ...(cli.file ? [cli.file] : [])];
  const contract = { ...declaration.contract, name, documents };
  return { ...declaration, ...common, contract, audience: contract.tier === 'C' ? 'people' : 'anyone' };
}
