import type { Server } from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { createSecureContext } from 'node:tls';
import { ExaError, readText, toExaError } from '@exaops/core';
import type { Settings } from '@exaops/runtime';
import type { Notices } from './background.ts';

const RENEWAL_MS = 60_000;

export interface KeyPair {
  cert: string;
  key: string;
}

const REMEDY = 'Set EXA_TLS_CERT_FILE to a certificate chain and EXA_TLS_KEY_FILE to its unencrypted key, both in PEM.';

/** Gives nothing if neither file is set. Half a pair is an error, and never plain HTTP. */
export async function readKeyPair({
  EXA_TLS_CERT_FILE: certFile,
  EXA_TLS_KEY_FILE: keyFile,
}: Settings): Promise<KeyPair | undefined> {
  if (!certFile && !keyFile) return undefined;
  const invalid = (message: string, cause?: unknown): ExaError =>
    new ExaError({ code: 'invalid_setting', message, remedy: REMEDY, cause });
  if (!certFile || !keyFile) throw invalid(`EXA_TLS_${certFile ? 'KEY' : 'CERT'}_FILE is not set.`);
  const [cert, key] = await Promise.all([readText(certFile, REMEDY), readText(keyFile, REMEDY)]);
  // Node takes an empty one for none, and would then fail every handshake.
  if (!cert.trim() || !key.trim()) throw invalid(`${cert.trim() ? keyFile : certFile} is empty.`);
  try {
    createSecureContext({ cert, key });
  } catch (cause) {
    const { reason, message } = cause as Error & { reason?: string };
    throw invalid(`${certFile} and ${keyFile} are not a certificate and its key: ${reason ?? message}.`, cause);
  }
  return { cert, key };
}

/** A cluster renews a mounted certificate in place. While the files are not a pair, the last good one serves. */
export async function keepRenewing(
  server: Pick<Server, 'setSecureContext'>,
  settings: Settings,
  signal: AbortSignal,
  { onNotice, renewalMs = RENEWAL_MS }: Notices & { renewalMs?: number },
): Promise<void> {
  let reported: string | undefined;
  while (await sleep(renewalMs, true, { signal }).catch(() => false)) {
    const problem = await readKeyPair(settings).then(
      (pair) => void (pair && server.setSecureContext(pair)),
      (error) => toExaError(error).message,
    );
    if (problem && problem !== reported) onNotice?.(`The certificate was not renewed. ${problem}`);
    reported = problem;
  }
}
