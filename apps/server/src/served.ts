import type { Authenticated } from './access.ts';
import type { Turns } from './chat/turns.ts';

/** What every route behind the credential has in its context. */
export interface Served {
  Variables: Authenticated['Variables'] & { turns: Turns };
}
