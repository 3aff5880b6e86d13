import { fileURLToPath } from 'node:url';

// This file lies directly in src/, as its build does in dist/, so one relative path serves both.
const fromPackage = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The lab's own Python programs. */
export const PYTHON_FOLDER = fromPackage('python');

export const EXAMPLES_FOLDER = fromPackage('../../examples');
