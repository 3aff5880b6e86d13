import { listSetting, textSetting, wholeSetting } from '@exaops/core';
import { z } from 'zod';

/** How the server listens, and how much it takes. */
export const serverSettings = z.object({
  EXA_TLS_CERT_FILE: textSetting.optional().describe("The server's certificate chain, in PEM"),
  EXA_TLS_KEY_FILE: textSetting.optional().describe("That certificate's private key"),
  EXA_CONCURRENT_TURNS: wholeSetting(1, 100_000)
    .default(500)
    .describe('The most questions that a server answers at once'),
  EXA_CONCURRENT_TURNS_EACH: wholeSetting(1, 100_000)
    .default(250)
    .describe("The most of those that are one principal's"),
  EXA_TURNS_PER_MINUTE: wholeSetting(1, 1_000_000)
    .default(600)
    .describe('The most questions of one principal in a minute'),
  EXA_DRAIN_SECONDS: wholeSetting(0, 3600)
    .default(20)
    .describe('How long answers under way have once the server is told to stop'),
  EXA_APPROVE_BY_WORD: listSetting
    .default([])
    .describe('The principals whose chat client can answer a proposal only with the word approve or deny'),
});
