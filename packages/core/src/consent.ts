import type { Origin } from './call.ts';
import { ExaError } from './exa-error.ts';
import type { CliSpec } from './surface/operation-spec.ts';

/** The refusal of an erasure that nobody agreed to. `loss` says what would go, which the CLI shows before it asks. */
export function lackOfConsent(
  { field, value }: NonNullable<CliSpec['consent']>,
  origin: Origin,
  loss: string,
): ExaError {
  const agree = origin === 'cli' ? 'Add --yes' : `Send "${field}": "${value}"`;
  return new ExaError({
    code: 'invalid_input',
    message: loss,
    remedy: `That cannot be undone, so nothing was erased. ${agree} to agree.`,
    lacks: field,
  });
}
