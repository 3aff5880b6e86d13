// Runs `exa eval` against the lab, and never against what the user's own settings name. Only their model is used.
import { join } from 'node:path';
import { importLab, ROOT, run, say, setUp } from './workspace.mjs';

const LOCAL = /^--local-model(?:=(135M|360M|1\.7B))?$/;
const MODEL_SETTINGS =
  /^(EXA_(BACKEND|MODEL|OLLAMA_|EVAL_|DOSSIER|AGENT_MODE|TURN_|DAILY_)|ANTHROPIC_|AZURE_OPENAI_|CLOUD_ML_|OPENAI_|OLLAMA_)/;

await setUp();
const lab = await importLab();
const { settingsSchema } = await import('../packages/runtime/dist/index.js');
const local = process.argv.map((word) => LOCAL.exec(word)).find(Boolean);
const args = process.argv.slice(2).filter((word) => !LOCAL.test(word));
const needsLab =
  args.length > 0 && !args.some((word) => /^(history|gate|capture|calibrate|routing|--items|--help|-h)$/.test(word));
const hasModels = needsLab && !args.includes('incidents');
const started = [];

try {
  for (const set of [needsLab && 'kubernetes', hasModels && 'mlflow', local && 'ollama'].filter(Boolean))
    await lab.install(set, { onProgress: say });
  if (local) {
    const { startLanguageModel } = await import('../packages/lab/dist/models/index.js');
    started.push(await startLanguageModel({ size: local[1] ?? '1.7B', onProgress: say }));
  }
  if (needsLab) {
    say('Starting the lab on loopback.');
    started.push(await lab.startEvalLab({ hasModels }));
  }
  const unset = Object.keys(settingsSchema.shape).filter((name) => !MODEL_SETTINGS.test(name));
  const own = { EXA_HOME: join(ROOT, '.lab', 'evals'), EXA_STEADY_SECONDS: '1' };
  const env = Object.assign(
    Object.fromEntries(unset.map((name) => [name, undefined])),
    own,
    ...started.map((each) => each.env),
  );
  const exa = join(ROOT, 'apps', 'cli', 'dist', 'main.js');
  process.exitCode = await run(process.execPath, ['--', exa, 'eval', ...args], { cwd: process.env.INIT_CWD, env });
} catch (error) {
  say(error.message);
  process.exitCode = 1;
} finally {
  await Promise.all(started.map((each) => each.stop()));
}
