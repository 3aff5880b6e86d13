export type GateErrorCode =
  | 'unknown_action'
  | 'unknown_contract'
  | 'not_pending'
  | 'wrong_target'
  | 'wrong_conversation'
  | 'bad_signature'
  | 'forbidden'
  | 'needs_second_person'
  | 'invalid_input'
  | 'redacted_input'
  | 'key_reused'
  | 'trust_changed'
  | 'not_undoable'
  | 'wrong_key'
  | 'seal_broken';

/** The gate refused a request, and nothing was changed. `remedy` says what to do instead. */
export class GateError extends Error {
  override readonly name = 'GateError';
  readonly code: GateErrorCode;
  readonly remedy: string;

  constructor(code: GateErrorCode, message: string, remedy: string) {
    super(message);
    this.code = code;
    this.remedy = remedy;
  }
}
