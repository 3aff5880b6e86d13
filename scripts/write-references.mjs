// `npm run docs` writes docs/reference from the declarations. A test fails while those pages are behind them.
import { run, setUp } from './workspace.mjs';

await setUp();
process.exitCode = await run('vitest', ['run', 'apps/cli/test/references.test.ts', '--update']);
