import { ExaError } from '@exaops/core';

export const invalid = (message: string, remedy: string): ExaError =>
  new ExaError({ code: 'invalid_input', message, remedy });
