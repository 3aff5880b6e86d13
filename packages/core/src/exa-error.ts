/** Marks an error across duplicate copies of this package. */
const BRAND = Symbol.for('exaops.error');

export type ErrorCode =
  /** The arguments or a setting are wrong. */
  | 'invalid_input'
  | 'invalid_setting'
  /** A file that the user named cannot be read. */
  | 'invalid_file'
  | 'not_found'
  /** Something that the operation needs was never set up. */
  | 'not_configured'
  /** A service did not answer, or answered with a fault of its own. */
  | 'unavailable'
  /** A service refused the credential, or what it was used for. */
  | 'unauthorized'
  | 'forbidden'
  | 'rate_limited'
  /** The request is valid, but not in the present state. */
  | 'conflict'
  | 'cancelled'
  | 'internal';

export interface ErrorDetails {
  code: ErrorCode;
  /** What went wrong, as a sentence. */
  message: string;
  /** What to do about it, as a sentence. */
  remedy: string;
  /** The field of the input whose absence is all that stands in the way. */
  lacks?: string | undefined;
}

/** The one error that serves a person, a script and a model. */
export class ExaError extends Error implements ErrorDetails {
  override readonly name = 'ExaError';
  readonly code: ErrorCode;
  readonly remedy: string;
  declare readonly lacks?: string;
  readonly [BRAND] = true;

  constructor({ code, message, remedy, lacks, cause }: ErrorDetails & { cause?: unknown }) {
    super(message, { cause });
    this.code = code;
    this.remedy = remedy;
    if (lacks) this.lacks = lacks;
  }

  static isInstance(error: unknown): error is ExaError {
    return error instanceof Error && BRAND in error;
  }

  toJSON(): ErrorDetails {
    return { code: this.code, message: this.message, remedy: this.remedy, ...(this.lacks && { lacks: this.lacks }) };
  }
}
