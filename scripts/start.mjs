import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, relative } from 'node:path';
import { runningExample, startExample } from './outage.mjs';
import { importLab, ROOT, run, say, setUp } from './workspace.mjs';

// npm runs a script in the root, but the user's paths count from where they are.
const cwd = process.env.INIT_CWD ?? process.cwd();
const EXAMPLE_DUMP = relative(cwd, join(ROOT, 'examples', 'outage'));
const env = { EXA_COMMAND: process.env.EXA_COMMAND ?? 'npm start --' };
// Without the --, Node would take --env-file for its own.
const exa = (...args) =>
  run(process.execPath, ['--', join(ROOT, 'apps', 'cli', 'dist', 'main.js'), ...args], { cwd, env });

/** Whether the user has pointed Exa at anything. If their setting is wrong, the doctor says so. */
async function hasCluster() {
  const { createExa } = await import('../packages/runtime/dist/index.js');
  const { settings } = await createExa().catch(() => ({}));
  if (!settings) return true;
  const { KUBECONFIG, EXA_KUBE_CONTEXT, EXA_FROM, KUBERNETES_SERVICE_HOST } = settings;
  const isNamed = KUBECONFIG || EXA_KUBE_CONTEXT || EXA_FROM || KUBERNETES_SERVICE_HOST;
  return Boolean(isNamed) || existsSync(join(homedir(), '.kube', 'config'));
}

/** A real cluster where one can be had, and else a dump of the same outage. */
async function openExample() {
  const lab = await importLab();
  say('There is no kubeconfig, so this is an example.');
  try {
    if (!lab.isInstalled('kubernetes') && !lab.canInstall()) throw new Error('micromamba is not on PATH.');
    const { kubeconfig, stop } = await startExample();
    const hint =
      'This is the example cluster. In another terminal, paste a Fix command, then approve, verify and undo it.';
    return { flags: ['--kubeconfig', relative(cwd, kubeconfig)], stop, hint };
  } catch (error) {
    say(`It reads a saved dump of an outage, because a real cluster cannot be started: ${error.message}`);
    const hint = 'This is the example dump. In another terminal, paste a Why command. A fix needs a real cluster.';
    return { flags: ['--from', EXAMPLE_DUMP], hint };
  }
}

async function diagnoseAndServe() {
  const { flags = [], stop, hint } = (await hasCluster()) ? {} : await openExample();
  try {
    console.log();
    const checked = await exa('doctor', ...flags);
    // A refused model key fails the doctor, and must not keep anyone from a scan.
    if (checked > 1) return checked;
    console.log();
    const scanned = await exa('scan', ...flags);
    if (scanned !== 0) return scanned;
    console.log(hint ? `\n${hint}\n` : '');
    return await exa('server', ...flags);
  } finally {
    await stop?.();
  }
}

/** One command never starts an example by itself, since a script must not take that for its cluster. */
async function runCommand(args) {
  const isPointed = args.some((word) =>
    /^(--(kubeconfig|kube-context|context|env-file|from|help|version)\b|(-h|-c|help|config|completion)$)/.test(word),
  );
  if (isPointed || (await hasCluster())) return exa(...args);
  const kubeconfig = await runningExample();
  say(
    kubeconfig
      ? 'There is no kubeconfig, so this uses the example cluster that is running.'
      : `For an example, run \`npm start\` alone, or add --from ${EXAMPLE_DUMP}.`,
  );
  return kubeconfig ? exa('--kubeconfig', relative(cwd, kubeconfig), ...args) : exa(...args);
}

await setUp();
const args = process.argv.slice(2);
process.exitCode = args.length > 0 ? await runCommand(args) : await diagnoseAndServe();
