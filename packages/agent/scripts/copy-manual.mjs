// The docs tools answer from Exa's manual, so the package carries a copy.
import { cpSync, rmSync } from 'node:fs';

const copy = new URL('../manual', import.meta.url);
rmSync(copy, { recursive: true, force: true });
cpSync(new URL('../../../docs', import.meta.url), copy, { recursive: true, filter: (path) => !path.endsWith('.png') });
