import { join } from 'node:path';
import { createRedactor, type Redactor } from '@exaops/safety';
import type { Exa } from './exa.ts';
import { keyFrom } from './key-file.ts';
import { credentialsOf, type Settings } from './settings-schema.ts';

export interface Secrets extends Pick<Exa, 'serverKey'> {
  /** Those of the settings, and the server's key once it has been read. */
  credentials: string[];
  /** Masks them all. */
  redactor: Redactor;
}

export function createSecrets(settings: Settings): Secrets {
  const credentials = credentialsOf(settings);
  let masking = createRedactor({ known: credentials });
  return {
    credentials,
    redactor: {
      text: (text) => masking.text(text),
      value: (value) => masking.value(value),
      stream: () => masking.stream(),
    },
    async serverKey() {
      if (settings.EXA_SERVER_KEY) return { key: settings.EXA_SERVER_KEY, path: undefined };
      const path = join(settings.EXA_HOME, 'server.key');
      const key = await keyFrom(path);
      if (!credentials.includes(key)) credentials.push(key);
      masking = createRedactor({ known: credentials });
      return { key, path };
    },
  };
}
