import { importLab, run, say, setUp } from './workspace.mjs';

await setUp();
const lab = await importLab();
const missing = await lab.installAll({ onProgress: say });

const why = `${missing.join(', ')}: those programs are installed with micromamba (Alertmanager with apt-get, and Chromium with apt-get as root), which is not on PATH, or do not run on this system.`;
if (missing.length > 0 && process.env.CI === 'true') {
  say(`With CI=true no suite is skipped, and these cannot run. They need ${why}`);
  process.exit(1);
}
process.exitCode = await run('vitest', ['run', ...process.argv.slice(2)]);
if (missing.length > 0) say(`Skipped the suites that need ${why}`);
