import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { ExaError, loadPlumbing } from '@exaops/core/surface';
import type { SettingName } from '../settings-schema.ts';

export type SettingValues = Partial<Record<SettingName, unknown>>;

export interface SettingSources {
  /** Settings that win over all others, as flags do. */
  settings?: SettingValues | undefined;
  /** Default: `process.env`. */
  env?: Record<string, string | undefined> | undefined;
  /** The variables of a file, which those of `env` win over. */
  envFile?: { path: string; values: Record<string, string> } | undefined;
}

export interface Layer {
  values: SettingValues;
  /** What follows a setting's name in a message, such as " in /etc/config.yaml". */
  where: string;
  /** Its name in a list of sources. */
  source: string;
}

const REMEDY = 'Write one setting on each line, such as EXA_TRUST_LEVEL: 1';

/** The first layer that gives a setting. */
export const layerOf = (layers: readonly Layer[], name: SettingName): Layer | undefined =>
  layers.find(({ values }) => String(values[name] ?? '').trim() !== '');

export const textOf = (layers: readonly Layer[], name: SettingName): string =>
  String(layerOf(layers, name)?.values[name] ?? '').trim();

function entriesOf(value: unknown, label: string): Array<[string, unknown]> {
  if (typeof (value ?? {}) === 'object' && !Array.isArray(value)) return Object.entries(value ?? {});
  throw new ExaError({ code: 'invalid_setting', message: `${label} does not hold NAME: VALUE lines.`, remedy: REMEDY });
}

/** A name as it may be typed in config.yaml: in either case, with hyphens, and `context` for EXA_CONTEXT. */
export const settingNameOf = (typed: string): string =>
  typed
    .toUpperCase()
    .replaceAll('-', '_')
    .replace(/^CONTEXT$/, 'EXA_CONTEXT');

/** The settings that the top of config.yaml, or a context of it, can hold. */
export const storableOf = (names: readonly string[], isInContext: boolean): string[] =>
  names.filter((name) => name !== 'EXA_HOME' && !(isInContext && name === 'EXA_CONTEXT'));

/** Hears of a fault that leaves the rest of the file readable. */
type OnFault = (fault: ExaError) => void;

const raise: OnFault = (fault) => {
  throw fault;
};

async function readConfigFile(
  path: string,
  names: readonly string[],
  onFault: OnFault,
): Promise<{ file: SettingValues; contexts: Map<string, SettingValues> }> {
  const contexts = new Map<string, SettingValues>();
  if (!existsSync(path)) {
    // What it sets may be a lower trust level, so it must not be passed over.
    const misnamed = [path.replace(/yaml$/, 'yml'), `${path}.txt`].find(existsSync);
    if (misnamed)
      onFault(
        new ExaError({
          code: 'invalid_file',
          message: `${misnamed} is not read.`,
          remedy: 'Rename it to config.yaml.',
        }),
      );
    return { file: {}, contexts };
  }
  const { didYouMean, parseYaml, readText } = await loadPlumbing();

  function valuesOf(entries: Array<[string, unknown]>, label: string, isInContext: boolean): SettingValues {
    const allowed = storableOf(names, isInContext);
    return Object.fromEntries(
      entries.flatMap(([typed, value]) => {
        const name = settingNameOf(typed);
        if (allowed.includes(name)) return [[name, value]];
        // A line such as `KEY=secret: x` would be quoted whole.
        const message = `${label} cannot set ${JSON.stringify(/^[\w-]{0,64}/.exec(typed)?.[0])}.`;
        const remedy = /[^ -~]/.test(typed)
          ? 'Type that line again: it holds a character that is not plain ASCII, such as a no-break space.'
          : didYouMean(name, allowed, didYouMean(`EXA_${name}`, allowed, REMEDY));
        onFault(new ExaError({ code: 'invalid_setting', message, remedy }));
        return [];
      }),
    );
  }

  const documents = parseYaml(await readText(path, REMEDY), { path, remedy: REMEDY });
  const { contexts: named, ...rest } = Object.fromEntries(documents.flatMap((document) => entriesOf(document, path)));
  for (const [name, settings] of entriesOf(named, `"contexts" in ${path}`)) {
    const label = `The context ${name} of ${path}`;
    contexts.set(name, valuesOf(entriesOf(settings, label), label, true));
  }
  return { file: valuesOf(Object.entries(rest), path, false), contexts };
}

export interface Layers {
  home: string;
  /** Of config.yaml, which need not exist. */
  path: string;
  contexts: Map<string, SettingValues>;
  /** Strongest first: flags, the environment, the env file, the context, config.yaml. No value is checked. */
  layers: Layer[];
}

export async function noSuchContext(
  name: string,
  { path, contexts }: Omit<Layers, 'home' | 'layers'>,
): Promise<ExaError> {
  const { listOf } = await loadPlumbing();
  const known = contexts.size > 0 ? `Use ${listOf([...contexts.keys()], 'or')}.` : 'It names none under "contexts".';
  return new ExaError({
    code: 'invalid_setting',
    message: `There is no context ${JSON.stringify(name)} in ${path}.`,
    remedy: `${known} A kubeconfig's context is chosen with --kube-context.`,
  });
}

/** The layers that are not in config.yaml, which say where that is. */
export function outerLayers({ settings = {}, env = process.env, envFile }: SettingSources): Omit<Layers, 'contexts'> {
  const layers = [
    { values: settings, where: '', source: 'flag' },
    { values: env, where: '', source: 'environment' },
    ...(envFile ? [{ values: envFile.values, where: ` in ${envFile.path}`, source: envFile.path }] : []),
  ];
  const home = resolve((textOf(layers, 'EXA_HOME') || '~/.exa').replace(/^~(?=$|\/)/, homedir));
  return { home, path: resolve(home, 'config.yaml'), layers };
}

/** Where settings come from. */
export async function readLayers(sources: SettingSources, names: readonly string[], onFault = raise): Promise<Layers> {
  const { home, path, layers: outer } = outerLayers(sources);
  const { file, contexts } = await readConfigFile(path, names, onFault);
  const last = { values: file, where: ` in ${path}`, source: 'config.yaml' };
  const name = textOf([...outer, last], 'EXA_CONTEXT');
  const values = contexts.get(name);
  if (name && !values) onFault(await noSuchContext(name, { path, contexts }));
  const chosen = values ? [{ values, where: ` in the context ${name} of ${path}`, source: `context ${name}` }] : [];
  return { home, path, contexts, layers: [...outer, ...chosen, last] };
}
