import { type Action, type Contract, createRedactor, type Gate, type Redactor, type Target } from '@exaops/safety';
import { z } from 'zod';
import { actionsHere } from './actions/actions-here.ts';
import { tellWhyPaused } from './actions/pause-operations.ts';
import type { Call, CallEvent, CallOptions, MayRead } from './call.ts';
import { ExaError } from './exa-error.ts';
import { once } from './once.ts';
import type { Operation, Proposals } from './operation.ts';
import { parseInput } from './parse-input.ts';
import { didYouMean } from './suggest.ts';
import { commandLine } from './surface/command-line.ts';
import type { Invocation, OperationSpec } from './surface/operation-spec.ts';
import { toExaError } from './to-exa-error.ts';

export interface ExecutorOptions {
  operations: readonly Operation[];
  /** What this executor acts on. Asked once, at the first call. */
  target(): Promise<Target>;
  /** Opens the gate for the contracts of the write operations. Asked once, at the first need. */
  openGate(contracts: Contract[]): Promise<Gate>;
  redactor?: Redactor;
  /** Throws if an operation is closed to a caller, and gives their review if they may not read everything. */
  authorize?(
    operation: Operation,
    caller: Pick<Call, 'principal' | 'tenant'>,
    input: unknown,
  ): Promise<MayRead | undefined>;
  /** How printed commands start, and the flags that point them at the same target. Default: `exa`, and none. */
  program?: { name: string; flags(spec: OperationSpec): readonly string[] };
}

type Terms = NonNullable<Parameters<Gate['propose']>[3]>;

/** An invocation whose input has not been checked. */
interface Request {
  operation: string;
  input?: unknown;
}

export interface Executor {
  readonly operations: readonly Operation[];
  readonly redactor: Redactor;
  operation(name: string): Operation;
  spec(name: string): OperationSpec;
  /** Checks an input and fills in its defaults, without running anything. */
  parse(invocation: { operation: string; input: unknown }): Record<string, unknown>;
  /** Runs an operation. Its output, its events and its errors are redacted. A write is only proposed. */
  run(invocation: Request, options: CallOptions): Promise<unknown>;
  /** The same for a read that can be watched: its output now and at each change, until `signal` aborts. */
  watch(invocation: Request, options: CallOptions): AsyncIterable<unknown>;
  /** The names of the operations that are closed to a caller. */
  closedTo(caller: Pick<Call, 'principal' | 'tenant'>): Promise<string[]>;
  command(invocation: Invocation): string;
  gate(): Promise<Gate>;
  target(): Promise<Target>;
}

/** The one way to run an operation, whoever asks. */
export function createExecutor(options: ExecutorOptions): Executor {
  const { operations, redactor = createRedactor(), program = { name: 'exa', flags: () => [] } } = options;
  const byName = new Map(operations.map((operation) => [operation.name, operation]));
  if (byName.size < operations.length) throw new Error('Two operations share a name.');
  const specs = new Map<string, OperationSpec>();
  const target = once(options.target);

  const executor: Executor = {
    operations,
    redactor,
    target,
    gate: once(() =>
      options.openGate(operations.flatMap((operation) => (operation.effect === 'write' && operation.contract) || [])),
    ),
    operation(name) {
      const operation = byName.get(name);
      if (operation) return operation;
      const remedy = didYouMean(name, byName.keys(), 'Use one of the operations that are listed.');
      throw new ExaError({ code: 'not_found', message: `There is no operation ${JSON.stringify(name)}.`, remedy });
    },
    spec(name) {
      const spec = specs.get(name) ?? specOf(executor.operation(name));
      specs.set(name, spec);
      return spec;
    },
    parse: ({ operation, input }) =>
      parseInput(executor.operation(operation), executor.spec(operation), input, 'library'),
    async closedTo(caller) {
      const closed: string[] = [];
      for (const operation of operations) {
        await options.authorize?.(operation, caller, {}).catch((error) => {
          if (!ExaError.isInstance(error) || error.code !== 'forbidden') throw error;
          closed.push(operation.name);
        });
      }
      return closed;
    },
    command({ operation, input, flags = {} }) {
      const spec = executor.spec(operation);
      const own = program.flags(spec).filter((_word, at, words) => !Object.hasOwn(flags, words[at - (at % 2)] ?? ''));
      return `${program.name} ${commandLine(spec, input, [...own, ...Object.entries(flags).flat()])}`;
    },
    async run(invocation, callOptions) {
      const events = redactedEvents(redactor, callOptions.onEvent);
      try {
        const { operation, input, call } = await prepare(invocation, callOptions, events.report);
        const terms = { key: callOptions.idempotencyKey, approvalMs: callOptions.approvalMs };
        return shown(operation, await audited(invocation, call, () => dispatch(operation, input, call, terms)));
      } catch (cause) {
        throw failure(cause, callOptions.signal);
      } finally {
        events.flush();
      }
    },
    async *watch(invocation, callOptions) {
      try {
        const { report } = redactedEvents(redactor, callOptions.onEvent);
        const { operation, input, call } = await prepare(invocation, callOptions, report);
        if (operation.effect !== 'read' || !operation.watch)
          throw new ExaError({
            code: 'invalid_input',
            message: `${operation.name} cannot be watched.`,
            remedy: 'Run it.',
          });
        for await (const output of operation.watch(input, call)) {
          // A watch lasts for hours, in which its caller may be turned away or have their rights cut.
          const mayRead = await options.authorize?.(operation, call, input);
          if (mayRead && !call.mayRead)
            throw new ExaError({ code: 'forbidden', message: 'Your rights have changed.', remedy: 'Watch it again.' });
          yield shown(operation, output);
        }
      } catch (cause) {
        if (!callOptions.signal?.aborted) throw failure(cause, undefined);
      }
    },
  };

  async function prepare(
    { operation: name, input: given = {} }: Request,
    {
      principal,
      tenant,
      conversation,
      via,
      idempotencyKey,
      origin = 'library',
      signal = new AbortController().signal,
    }: CallOptions,
    report: Call['report'],
  ): Promise<{ operation: Operation; input: unknown; call: Call }> {
    const operation = executor.operation(name);
    const mayRead = await options.authorize?.(operation, { principal, tenant }, given);
    const input = admit(operation, given, origin);
    const tools = { report, command: executor.command, redact: redactor.text };
    return {
      operation,
      input,
      call: {
        principal,
        tenant,
        conversation,
        origin,
        via,
        idempotencyKey,
        signal,
        mayRead,
        target: await target(),
        ...tools,
      },
    };
  }

  const shown = (operation: Operation, output: unknown): unknown => redactor.value(operation.output.parse(output));

  function failure(cause: unknown, signal: AbortSignal | undefined): ExaError {
    const cancelled = { code: 'cancelled', message: 'Cancelled.', remedy: 'Run it again when you are ready.' } as const;
    return new ExaError({ ...(signal?.aborted ? cancelled : redactor.value(toExaError(cause).toJSON())), cause });
  }

  function admit(operation: Operation, input: unknown, origin: Call['origin']): Record<string, unknown> {
    if (origin === 'model' && operation.audience !== 'anyone') {
      throw new ExaError({
        code: 'forbidden',
        message: `Only a person may run ${operation.name}.`,
        remedy: 'Ask the user to run it.',
      });
    }
    return parseInput(operation, executor.spec(operation.name), input, origin);
  }

  async function audited(
    { operation: name, input = {} }: Request,
    call: Call,
    change: () => Promise<unknown>,
  ): Promise<unknown> {
    const operation = executor.operation(name);
    if (operation.effect !== 'control' || !operation.audit) return change();
    const { audit } = operation;
    // As it was given, since a parsed field may no longer be what its flag takes.
    // A document is left out, since nothing can be erased from the log.
    const { [operation.cli.file ?? '']: _document, ...given } = input as Invocation['input'];
    const detail = executor.command({ operation: name, input: given });
    return (await executor.gate()).auditSetting(
      { change, describe: (output) => ({ summary: audit(output, call), detail }) },
      call,
    );
  }

  async function dispatch(operation: Operation, input: unknown, call: Call, terms: Terms): Promise<unknown> {
    if (operation.effect === 'read') return operation.run(input, call);
    if (operation.effect === 'control') return operation.run(input, call, executor);
    const action = await propose(operation, input, call, terms);
    if (action.rule === 'paused') await tellWhyPaused(await executor.gate(), call);
    return { action };
  }

  async function propose(operation: Operation, input: unknown, call: Call, terms: Terms): Promise<Action> {
    if (operation.effect !== 'write') throw new Error(`${operation.name} is not a write.`);
    const gate = await executor.gate();
    if (operation.contract) return gate.propose(operation.name, input, call, terms);
    // Once its change has run, such an operation would find nothing left to propose.
    const proposal = { ...terms, key: terms.key && JSON.stringify([terms.key, operation.name, input]) };
    const earlier = proposal.key && (await gate.find(proposal.key, call));
    if (earlier) return earlier;
    const proposals: Proposals = {
      write(invocation) {
        const chosen = executor.operation(invocation.operation);
        return propose(chosen, admit(chosen, invocation.input, call.origin), call, proposal);
      },
      undo: (id) => gate.undo(id, call, proposal),
      history: () => actionsHere(gate, call),
    };
    return operation.propose(input, call, proposals);
  }

  return executor;
}

function specOf(operation: Operation): OperationSpec {
  const { name, description, effect, audience, cli, http, input } = operation;
  const { properties = {}, required } = z.toJSONSchema(input, { io: 'input' });
  return {
    name,
    description,
    effect,
    audience,
    watches: 'watch' in operation,
    asks: 'awaiting' in operation,
    cli,
    http,
    input: { type: 'object', properties, required } as OperationSpec['input'],
  };
}

/** Text is redacted as one stream, so that a credential split between two events is still caught. */
function redactedEvents(
  redactor: Redactor,
  onEvent: CallOptions['onEvent'],
): { report: Call['report']; flush(): void } {
  const stream = redactor.stream();
  const sendText = (text: string): void => {
    if (text) onEvent?.({ type: 'text', text });
  };
  const flush = (): void => sendText(stream.end());
  return {
    flush,
    report(event: CallEvent) {
      if (!onEvent) return;
      if (event.type === 'text') return sendText(stream.write(event.text));
      flush();
      onEvent(redactor.value(event));
    },
  };
}
