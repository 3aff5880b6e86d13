import { GateError, type GateErrorCode } from '@exaops/safety';
import { type ErrorCode, ExaError } from './exa-error.ts';

const GATE_CODES: Partial<Record<GateErrorCode, ErrorCode>> = {
  unknown_action: 'not_found',
  redacted_input: 'invalid_input',
  invalid_input: 'invalid_input',
  bad_signature: 'forbidden',
  wrong_conversation: 'forbidden',
  forbidden: 'forbidden',
  needs_second_person: 'forbidden',
  wrong_key: 'invalid_setting',
};

/** Gives any thrown value a code and a remedy. */
export function toExaError(cause: unknown): ExaError {
  if (ExaError.isInstance(cause)) return cause;
  if (cause instanceof GateError) {
    return new ExaError({
      code: GATE_CODES[cause.code] ?? 'conflict',
      message: cause.message,
      remedy: cause.remedy,
      cause,
    });
  }
  // By its name, since the store is loaded only by a command that needs it.
  if (cause instanceof Error && cause.name === 'StoreError') {
    const { code, message, remedy } = cause as Error & { code: string; remedy: string };
    return new ExaError({ code: code === 'backup_failed' ? 'invalid_file' : 'unavailable', message, remedy, cause });
  }
  return new ExaError({
    code: 'internal',
    message: `Unexpected error: ${cause instanceof Error ? cause.message : String(cause)}`,
    remedy: 'Run the doctor command to check the set-up. EXA_DEBUG=1 prints the stack trace for a report.',
    cause,
  });
}
