import { ExaError } from '@exaops/core';
import type { Row } from './features.ts';
import type { Endpoint } from './infer.ts';

export interface SmokeTest {
  /** The seconds that each good answer took. */
  times: number[];
  /** As the replies name it. */
  version?: string | undefined;
  error?: string | undefined;
}

/** Sends requests one after another, up to the first that fails. An input that is refused is thrown. */
export async function smokeTest({ infer }: Endpoint, rows: readonly Row[], requests: number): Promise<SmokeTest> {
  const test: SmokeTest = { times: [] };
  while (test.times.length < requests) {
    const start = performance.now();
    const reply = await infer(rows).catch((thrown) =>
      ExaError.isInstance(thrown) && thrown.code !== 'invalid_input' ? thrown : Promise.reject(thrown),
    );
    if (reply instanceof Error) return { ...test, error: reply.message };
    // A server sends NaN as null.
    if (/^(null|\[\]|\{\})$|[[,:]null/.test(JSON.stringify(reply.predictions)))
      return { ...test, error: 'A prediction is empty or not a number.' };
    test.times.push((performance.now() - start) / 1000);
    test.version = reply.version ?? test.version;
  }
  return test;
}
