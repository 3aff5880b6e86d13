export type StoreErrorCode =
  'database_unavailable' | 'database_full' | 'backup_failed' | 'database_too_new' | 'driver_unavailable';

/** The database could not be opened or used. `remedy` says what to do about it. */
export class StoreError extends Error {
  override readonly name = 'StoreError';
  readonly code: StoreErrorCode;
  readonly remedy: string;

  constructor(code: StoreErrorCode, message: string, remedy: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.remedy = remedy;
  }
}
