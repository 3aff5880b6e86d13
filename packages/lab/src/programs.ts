import { existsSync, readFileSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { unpackAlertmanager } from './alertmanager/unpack.ts';
import { findChromium, HOW_TO_GET_CHROMIUM, installChromium } from './browser/chromium.ts';
import { tryLock } from './system/lock.ts';
import { onPath } from './system/on-path.ts';
import { run } from './system/run.ts';

export type ProgramSet =
  | 'kubernetes'
  | 'postgres'
  | 'prometheus'
  | 'alertmanager'
  | 'temporal'
  | 'mlflow'
  | 'prefect'
  | 'mlserver'
  | 'kserve'
  | 'triton'
  | 'ray'
  | 'kube-q'
  | 'shells'
  | 'ollama'
  | 'shipping'
  | 'kubernetes-mcp'
  | 'chromium';

export interface InstallOptions {
  /** Receives a sentence before each slow step. */
  onProgress?: (message: string) => void;
}

const PACKAGES: Record<ProgramSet, string[]> = {
  kubernetes: ['kubernetes-server=1.34', 'kubernetes-client=1.34', 'etcd'],
  postgres: ['postgresql=18', 'pgvector'],
  prometheus: ['prometheus=2.34'],
  // From Debian, since conda-forge has none.
  alertmanager: ['prometheus-alertmanager'],
  temporal: ['temporalio-cli=1.7'],
  mlflow: ['python=3.12', 'mlflow=3.10', 'scikit-learn', 'pip'],
  // Looser versions give Prefect 1, or a server that does not start.
  prefect: ['python=3.11', 'prefect=3.6.23', 'sqlalchemy<2.1', 'greenlet', 'lupa'],
  mlserver: ['mlserver==1.7.1', 'mlserver-mlflow==1.7.1'],
  kserve: ['kserve==0.21.0'],
  // Only the server in this wheel is used. Its Python backend cannot return a tensor with NumPy 2.
  triton: ['--no-deps', 'nvidia-pytriton==0.7.0', 'numpy==1.26.4'],
  // Read Ray's source before raising this: in 2.61 each replica listens on every address, with no setting against it.
  // MLflow needs the older protobuf.
  ray: ['ray[serve]==2.53.0', 'protobuf<7'],
  'kube-q': ['kube-q==1.6.3'],
  shells: ['zsh', 'fish'],
  shipping: ['kubernetes-helm=4', 'oauth2-proxy=7', 'docker-compose', 'actionlint', 'nodejs=24'],
  // From npm, where its makers publish it. The version is the chart's.
  'kubernetes-mcp': ['kubernetes-mcp-server@0.0.67'],
  ollama: ['ollama=0.24=cpu*'],
  chromium: ['chromium', 'fonts-liberation'],
};

// These come from PyPI, into a virtual environment on top of another set. A pickled model needs the very
// scikit-learn that trained it.
const BASES: Partial<Record<ProgramSet, ProgramSet>> = {
  mlserver: 'mlflow',
  kserve: 'mlflow',
  triton: 'mlflow',
  ray: 'mlflow',
  'kube-q': 'mlflow',
};

const PROGRAM_SETS = Object.keys(PACKAGES) as ProgramSet[];

const prefixOf = (set: ProgramSet) => resolve(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'exa-lab', set);

// Written last, and lists the packages, so neither an interrupted nor an outdated install passes for a good one.
const receiptOf = (set: ProgramSet) => join(prefixOf(set), '.installed');

export function isInstalled(set: ProgramSet): boolean {
  if (set === 'chromium') return findChromium() !== undefined;
  const base = BASES[set];
  if (base && !isInstalled(base)) return false;
  return existsSync(receiptOf(set)) && readFileSync(receiptOf(set), 'utf8') === PACKAGES[set].join(' ');
}

const SOURCES = { 'apt-get': 'Debian', npm: 'npm', micromamba: 'conda-forge' };

const installerOf = (set: ProgramSet | undefined): keyof typeof SOURCES =>
  set === 'alertmanager' || set === 'chromium' ? 'apt-get' : set === 'kubernetes-mcp' ? 'npm' : 'micromamba';

/** Triton's wheel is built for Linux with glibc 2.35 or later. */
function runsTriton(): boolean {
  const { header } = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
  return (header.glibcVersionRuntime ?? '').localeCompare('2.35', 'en', { numeric: true }) >= 0;
}

export function canInstall(set?: ProgramSet): boolean {
  if (set === 'triton' && !runsTriton()) return false;
  if (set === 'chromium' && process.getuid?.() !== 0) return false;
  return onPath(installerOf(set)) !== undefined;
}

/** Whether the suites that need `set` should run. With CI=true they always do, so a missing program fails them. */
export function labHas(set: ProgramSet): boolean {
  return process.env.CI === 'true' || isInstalled(set);
}

async function createEnvironment(set: ProgramSet): Promise<unknown> {
  const prefix = prefixOf(set);
  if (set === 'alertmanager') return unpackAlertmanager(PACKAGES[set], prefix);
  if (installerOf(set) === 'npm')
    return run('npm', ['install', '--global', '--ignore-scripts', '--prefix', prefix, ...PACKAGES[set]]);
  const base = BASES[set];
  if (!base) {
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    return run('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, ...PACKAGES[set]]);
  }
  await run(join(prefixOf(base), 'bin', 'python'), ['-m', 'venv', '--system-site-packages', '--without-pip', prefix]);
  return run(join(prefix, 'bin', 'python'), ['-m', 'pip', 'install', '--only-binary=:all:', ...PACKAGES[set]]);
}

/** Installs `set` into the user's cache, or Chromium into the system, unless it is there. */
export async function install(set: ProgramSet, { onProgress }: InstallOptions = {}): Promise<void> {
  if (isInstalled(set)) return;
  if (set === 'chromium') {
    if (!canInstall(set)) throw new Error(`The lab cannot install Chromium here. ${HOW_TO_GET_CHROMIUM}`);
    onProgress?.(`Installing ${PACKAGES[set].join(', ')} into the system with apt-get.`);
    return installChromium(PACKAGES[set]);
  }
  if (!canInstall(set)) {
    throw new Error(
      `The lab installs its ${set} programs with ${installerOf(set)}, which is not on PATH. Install it first.`,
    );
  }
  const base = BASES[set];
  if (base) await install(base, { onProgress });
  const prefix = prefixOf(set);
  await mkdir(dirname(prefix), { recursive: true });
  let lock = tryLock(`${prefix}.lock`);
  if ('holder' in lock) onProgress?.(`Waiting for process ${lock.holder}, which is installing ${set}.`);
  while ('holder' in lock) {
    await sleep(250);
    lock = tryLock(`${prefix}.lock`);
  }
  try {
    if (isInstalled(set)) return;
    onProgress?.(
      `Installing ${PACKAGES[set].filter((each) => !each.startsWith('--')).join(', ')} from ${base ? 'PyPI' : SOURCES[installerOf(set)]} into ${prefix}.`,
    );
    await rm(prefix, { recursive: true, force: true });
    await createEnvironment(set);
    await writeFile(receiptOf(set), PACKAGES[set].join(' '));
  } finally {
    lock.release();
  }
}

/** The folder that holds `bin/` of an installed set. */
export function installedPrefix(set: ProgramSet): string {
  if (isInstalled(set)) return prefixOf(set);
  throw new Error(
    `The lab's ${set} programs are not installed in ${prefixOf(set)}. Put ${installerOf(set)} on PATH and run \`npm test\`.`,
  );
}

/** Installs all that it can, and gives the rest. Each installer locks its own cache, so only different ones work at once. */
export async function installAll(options: InstallOptions = {}): Promise<ProgramSet[]> {
  async function inTurn(sets: ProgramSet[]): Promise<void> {
    for (const set of sets) if (canInstall(set)) await install(set, options);
  }
  const by = (installer: string): ProgramSet[] =>
    PROGRAM_SETS.filter((set) => (BASES[set] ? 'pip' : installerOf(set)) === installer);
  await Promise.all([
    inTurn(by('apt-get')),
    inTurn(by('npm')),
    inTurn(Object.values(BASES)).then(() => Promise.all([inTurn(by('micromamba')), inTurn(by('pip'))])),
  ]);
  return PROGRAM_SETS.filter((set) => !isInstalled(set));
}
