import { createHash } from 'node:crypto';

export const findingId = (identity: string): string =>
  `f-${createHash('sha256').update(identity).digest('hex').slice(0, 10)}`;
