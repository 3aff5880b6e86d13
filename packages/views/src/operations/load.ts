import type { Call, Executor } from '@exaops/core';
import type { Views } from '../views.ts';

export type Load = (call: Call, executor: Executor) => Promise<Views>;

type Method = {
  [Name in keyof Views]: Views[Name] extends (input: never) => Promise<unknown> ? Name : never;
}[keyof Views];

/** The handler that passes an operation's input to a method of `Views`. */
export const handledBy =
  <Name extends Method>(load: Load, method: Name) =>
  async (
    input: Parameters<Views[Name]>[0],
    call: Call,
    executor: Executor,
  ): Promise<Awaited<ReturnType<Views[Name]>>> =>
    (await (await load(call, executor))[method](input as never)) as Awaited<ReturnType<Views[Name]>>;
