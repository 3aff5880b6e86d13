import { fileURLToPath } from 'node:url';

/** The folder of the built-in skills. This file is as deep in the source as its code is in the bundle. */
export const BUILT_IN = fileURLToPath(new URL('../skills', import.meta.url));

/** Exa's manual and runbooks, which the build copies here. */
export const MANUAL = fileURLToPath(new URL('../manual', import.meta.url));
