/** The part of a JSON Schema that a command line or a query string can express. */
export interface FieldSpec {
  type?: string;
  description?: string;
  default?: unknown;
  enum?: string[];
}

/** An operation as plain JSON: all that help, routes and a model's tools are made from. */
export interface OperationSpec {
  name: string;
  description: string;
  /** A `read` changes nothing, a `write` changes the target through the gate, and a `control` acts on Exa itself. */
  effect: 'read' | 'write' | 'control';
  /** Who may call it: `anyone` includes models. */
  audience: 'anyone' | 'people';
  /** Whether it can be watched as well as run. */
  watches: boolean;
  /** Whether it can end with an action that awaits a yes. */
  asks: boolean;
  cli: CliSpec;
  http?: HttpSpec | undefined;
  input: { type: 'object'; properties: Record<string, FieldSpec>; required?: string[] };
}

export interface CliSpec<Field extends string = string> {
  /** The words after `exa`. */
  words: readonly string[];
  /** Other words that people try for it, which work too and which help does not list. */
  aliases?: ReadonlyArray<readonly string[]>;
  /** The fields that are given by position. The others are flags. */
  args?: readonly Field[];
  /** Fields that only a program can give, and that have no flag. */
  omits?: readonly Field[];
  /** One-letter flags. */
  short?: Partial<Record<Field, string>>;
  /** Whether the last argument takes all remaining words, so that a sentence needs no quotes. */
  rest?: boolean;
  /** Whether `-` as its argument runs it for each line of stdin. */
  lines?: boolean;
  /** The text field that `-f FILE` fills. */
  file?: Field;
  /** The text field that a pipe fills, unless one of `unless` is given. With no argument, the pipe is the argument. */
  pipe?: { into: Field; unless?: readonly Field[] };
  /** The argument that `-` reads from stdin, unseen, which keeps a secret out of the shell's history. */
  secret?: Field;
  /** For an erasure: what `--yes` or a prompt fills. Without it, the operation refuses and says what would go. */
  consent?: { field: Field; value: string };
  /** For an export, which is printed exact or written to `--out`: the output's list of records. */
  exports?: string;
  /** What a shell offers for an argument. */
  completes?: Partial<Record<Field, 'contexts' | 'settings'>>;
  /** Whether its output is a `Report` of findings, which gives it `--output` and `--fail-on`. */
  reports?: boolean;
  /** Whether its output is a list of tests, which its `junit` writes for `-o junit`. */
  tests?: boolean;
}

/** The formats that only a `Report` has. */
export const REPORT_FORMATS = ['sarif', 'junit'] as const;

/** What a command line can ask for. `text` is what `-o table` gives. */
export const OUTPUT_FORMATS = ['text', 'json', 'yaml', 'csv', 'md', ...REPORT_FORMATS] as const;

export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

export interface HttpSpec {
  method: 'GET' | 'POST';
  /** `:field` parts come from the path. The other fields come from the query of a GET or the JSON body of a POST. */
  path: string;
  /** Whether it also answers without the server's prefix, at the path that other programs know. */
  bare?: boolean;
}

/** An operation with its input. */
export interface Invocation {
  operation: string;
  input: Record<string, unknown>;
  /** Points its printed command at another target: global flags, in place of the executor's own of that name. */
  flags?: Record<string, string>;
}
