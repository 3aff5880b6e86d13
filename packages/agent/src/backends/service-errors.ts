import { type ErrorCode, ExaError } from '@exaops/core';
import type { Service } from './service.ts';

const TOO_LONG = /context (length|size|window)|(prompt|input) is too long/i;
const FILTERED = /content (management policy|filter)/i;
const WRONG_MODEL = /\bmodel\b.*\b(not found|does not exist)|(invalid|unknown) model|does not support tools/i;

const ANOTHER = 'choose another model with EXA_MODEL or EXA_BACKEND';
const TRY_AGAIN = `Try again, or ${ANOTHER}.`;
const REWORD = `Reword the question, or ${ANOTHER}.`;

/** An answer with an error status. `reason` is the service's own words, with the credential removed. */
export class StatusError extends ExaError {
  readonly status: number;
  readonly reason: string;

  constructor(service: Service, status: number, reason: string, retryAfterSeconds?: number) {
    const [code, summary, remedy] = interpret(service, status, reason, retryAfterSeconds);
    super({ code, message: sentence(`${service.label} ${summary} (HTTP ${status})`, reason), remedy });
    this.status = status;
    this.reason = reason;
  }
}

function interpret(
  service: Service,
  status: number,
  reason: string,
  retryAfterSeconds?: number,
): [code: ErrorCode, summary: string, remedy: string] {
  const { credential, address, model } = service.remedies;
  if (status === 401) return ['unauthorized', 'rejected the credential', credential];
  if (status === 403) return ['forbidden', 'refused access', credential];
  if (status === 402 || status === 429) {
    const wait = retryAfterSeconds ? `in ${Math.ceil(retryAfterSeconds)} s` : 'later';
    return ['rate_limited', 'is limiting requests', `Try again ${wait}, raise the quota, or ${ANOTHER}.`];
  }
  if (status === 413 || TOO_LONG.test(reason)) return ['invalid_input', 'cannot fit the prompt', sizeRemedy(service)];
  if (status === 408 || status >= 500) return ['unavailable', 'failed', TRY_AGAIN];
  if (FILTERED.test(reason)) return ['forbidden', 'filtered the prompt', REWORD];
  if (status === 404 || WRONG_MODEL.test(reason)) return ['not_found', 'cannot serve the model', `${model} ${address}`];
  return ['invalid_input', 'rejected the request', `Start a new conversation, or ${ANOTHER}.`];
}

function sizeRemedy({ remedies }: Service): string {
  return remedies.size ?? `Ask a narrower question in a new conversation, or ${ANOTHER}.`;
}

function sentence(summary: string, reason: string): string {
  return reason ? `${summary}: ${reason.replace(/(?<![.!?…])$/, '.')}` : `${summary}.`;
}

export function cancelled(): ExaError {
  return new ExaError({ code: 'cancelled', message: 'The request to the model was cancelled.', remedy: 'Ask again.' });
}

class UnreachableError extends ExaError {}

/** Whether the service failed before it took the request on, and so charged nothing. */
export const wasTurnedAway = (error: unknown): boolean =>
  error instanceof StatusError ||
  error instanceof UnreachableError ||
  (ExaError.isInstance(error) && error.code === 'unauthorized');

class OutOfTokensError extends ExaError {}

export const ranOutOfTokens = (error: unknown): boolean => error instanceof OutOfTokensError;

/** Whether any other request would probably fail too. A refusal or a prompt that is too long tells nothing of that. */
export function isServiceFault(error: unknown): boolean {
  if (!ExaError.isInstance(error) || ranOutOfTokens(error)) return false;
  if (error instanceof StatusError && error.status === 403) return true;
  return ['unavailable', 'rate_limited', 'unauthorized', 'not_found'].includes(error.code);
}

export function unreachable({ label, remedies }: Service, origin: string, reason: string): ExaError {
  const message = sentence(`${label} cannot be reached at ${origin}`, reason);
  return new UnreachableError({ code: 'unavailable', message, remedy: remedies.address });
}

export function signInFailed({ label, remedies }: Service, reason: string): ExaError {
  const message = sentence(`${label} needs a credential, and none could be obtained`, reason);
  return new ExaError({ code: 'unauthorized', message, remedy: remedies.credential });
}

export function silent({ label, timeout }: Service): ExaError {
  return new ExaError({
    code: 'unavailable',
    message: `${label} sent nothing for ${timeout} s.`,
    remedy: 'Try again, or raise EXA_MODEL_TIMEOUT_SECONDS if the model is slow.',
  });
}

export function probeTimedOut({ label, remedies }: Service, seconds: number): ExaError {
  const message = `${label} did not answer within ${seconds} s.`;
  return new ExaError({ code: 'unavailable', message, remedy: remedies.address });
}

export function cutShort({ label }: Service, reason = 'the stream ended without its final event'): ExaError {
  const message = sentence(`${label} broke off its reply`, reason);
  return new ExaError({ code: 'unavailable', message, remedy: TRY_AGAIN });
}

export function outOfTokens(service: Service): ExaError {
  const message = `${service.label} reached the token limit before its reply was whole.`;
  return new OutOfTokensError({ code: 'unavailable', message, remedy: sizeRemedy(service) });
}

export function promptTruncated(service: Service, counted: number, least: number): ExaError {
  const message = `${service.label} dropped part of the prompt: it read ${counted} tokens of at least ${least}.`;
  return new ExaError({ code: 'invalid_input', message, remedy: sizeRemedy(service) });
}

export function refused({ label }: Service, reason: string): ExaError {
  return new ExaError({ code: 'forbidden', message: sentence(`${label} refused to answer`, reason), remedy: REWORD });
}
