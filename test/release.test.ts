import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { runServer } from 'verdaccio';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { injectFault, installedPrefix, labHas, startCluster, startPrometheus } from '../packages/lab/src/index.ts';
import { startModelDouble } from '../packages/lab/src/models/index.ts';
import { copyOfCheckout, expectWorking, folderNamed, ROOT, shellOf } from './shipping.ts';

const LONG = 900_000;
const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
const tool = (name) => join(ROOT, 'node_modules/.bin', name);
const PACKAGES = ['packages', 'apps']
  .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => `${group}/${name}`))
  .map((folder) => ({ folder, ...readJson(ROOT, folder, 'package.json') }))
  .filter((each) => !each.private);

let copy;
let registry;
/** By name: the file that the registry was sent. */
const tarballs = {};

/** The whole release, in a copy of the checkout and against a registry on loopback, which has no uplink. */
beforeAll(async () => {
  const { run } = shellOf();
  const withTools = { PATH: `${join(ROOT, 'node_modules/.bin')}:${process.env.PATH}` };
  // With --only it leaves alone the programs that other tests are running.
  await run(ROOT, ['turbo', 'run', 'build:types', '--only', '--output-logs=errors-only'], withTools);
  copy = await copyOfCheckout('release', { withBuilt: true });
  const storage = folderNamed('registry');
  const open = { access: '$all', publish: '$all' };
  registry = await runServer({
    self_path: storage,
    storage,
    packages: { '**': open },
    uplinks: {},
    max_body_size: '50mb',
    web: { enable: false },
    log: { type: 'stdout', level: 'fatal' },
  });
  await once(registry.listen(0, '127.0.0.1'), 'listening');
  const address = `//127.0.0.1:${registry.address().port}/`;

  await run(copy, ['pnpm', 'install', '--frozen-lockfile', '--ignore-scripts', '--prefer-offline'], withTools);
  writeFileSync(join(copy, '.changeset/rehearsal.md'), "---\n'@exaops/router': major\n---\n\nA rehearsal.\n");
  await run(copy, [tool('changeset'), 'version'], withTools);
  // This is the only configuration that publishing sees, so it can reach no other registry.
  const userconfig = join(storage, 'npmrc');
  writeFileSync(userconfig, `registry=http:${address}\n${address}:_authToken=rehearsal\n`);
  await run(copy, [tool('changeset'), 'publish'], {
    ...withTools,
    npm_config_userconfig: userconfig,
    npm_config_registry: `http:${address}`,
    npm_config_loglevel: 'warn',
  });
  for (const { name, folder } of PACKAGES)
    tarballs[name] = join(storage, name, `${name.split('/')[1]}-${readJson(copy, folder, 'package.json').version}.tgz`);
}, LONG);
afterAll(() => registry?.close().closeAllConnections());

it('versions each package by its own changes, and writes its changelog', () => {
  const versionOf = (folder) => readJson(copy, folder, 'package.json').version;
  expect(parseInt(versionOf('packages/router'), 10)).toBe(
    parseInt(readJson(ROOT, 'packages/router/package.json').version, 10) + 1,
  );
  expect(versionOf('packages/safety')).not.toBe(versionOf('packages/router'));
  expect(readFileSync(join(copy, 'packages/router/CHANGELOG.md'), 'utf8')).toMatch(/Major Changes.*A rehearsal/s);
  expect(
    PACKAGES.filter(({ folder }) => versionOf(folder) === '0.0.0' || !existsSync(join(copy, folder, 'CHANGELOG.md'))),
  ).toEqual([]);
});

it.each(PACKAGES)(
  '$name passes publint and are-the-types-wrong, and lists its exports by hand',
  async ({ name, folder, exports = {} }) => {
    const bytes = new Uint8Array(readFileSync(tarballs[name]));
    expect((await publint({ pack: { tarball: bytes.buffer }, level: 'warning' })).messages).toEqual([]);
    const sources = Object.values(exports).flatMap((entry) => entry['@exaops/source'] ?? []);
    for (const source of sources)
      expect(readFileSync(join(ROOT, folder, source), 'utf8'), source).not.toMatch(/^export (type )?\* /m);
    const { types, problems = [] } = await checkPackage(createPackageFromTarballData(bytes));
    // Its profile esm-only. Node 20.19 can require such a package too.
    const serious = problems.filter(({ resolutionKind }) => !['node10', 'node16-cjs'].includes(resolutionKind));
    expect([Boolean(types), serious]).toEqual([sources.length > 0, []]);
  },
);

async function install({ run }, name, packages) {
  const cwd = folderNamed(name);
  writeFileSync(join(cwd, 'package.json'), '{"type":"module"}');
  await run(cwd, ['npm', 'install', ...packages]);
  cpSync(join(ROOT, 'examples'), join(cwd, 'examples'), {
    recursive: true,
    filter: (path) => !/node_modules|outage/.test(path),
  });
  return cwd;
}

const installed = {};
const NODES = [
  ['this Node', true, () => process.execPath],
  ['Node 24', labHas('shipping'), () => join(installedPrefix('shipping'), 'bin/node')],
];
for (const [label, isThere, nodeOf] of NODES) {
  describe.skipIf(!isThere)(`the tarballs in an empty folder, on ${label}`, () => {
    it('give a router and a gate with nothing else, by import and by require', async () => {
      const shell = shellOf(nodeOf());
      const cwd = await install(shell, `${label} light`.replaceAll(' ', '-'), [
        tarballs['@exaops/router'],
        tarballs['@exaops/safety'],
      ]);
      const files = readdirSync(join(cwd, 'node_modules'), { recursive: true });
      expect(
        files.filter(
          (file) => !/^(\.package-lock|@exaops($|\/(router|safety)))/.test(file) || /\.node$|node_modules/.test(file),
        ),
      ).toEqual([]);
      const example = (name, ...args) => shell.run(cwd, ['node', `examples/${name}`, ...args], { input: 'y\n' });
      expect(await example('support-bot.mjs', 'my pacrel never arrived')).toContain('goes to shipping');
      expect(await example('support-bot.mjs', 'do you like jazz')).toContain('goes to a person');
      expect((await example('support-bot.cjs')).match(/(?<=-> )\w+/g)).toEqual(['restaurant', 'restaurant', 'rooms']);
      expect(await example('plain-function.mjs')).toContain('verified');
    });

    it('give a working exa, its console and its memory', { timeout: LONG }, async () => {
      const shell = shellOf(nodeOf());
      const cwd = await install(shell, label.replace(' ', '-'), [
        ...Object.values(tarballs),
        'langchain@1',
        '@types/node@20',
      ]);
      installed[label] = cwd;
      await expectWorking(shell, cwd, join(cwd, 'node_modules/.bin/exa'));
      expect(await shell.run(cwd, ['node', 'examples/langgraph-memory.mjs'])).toContain('raised its limit to 1Gi');
    });
  });
}

it.skipIf(!labHas('kubernetes') || !labHas('prometheus'))(
  "compiles each README's example against the tarballs, and it prints what it says",
  { timeout: LONG },
  async () => {
    const [shell, cwd] = [shellOf(), installed['this Node']];
    const examples = PACKAGES.map(({ folder }) => {
      const [, language, code] = /```(ts|sh)\n(.*?)```/s.exec(readFileSync(join(ROOT, folder, 'README.md'), 'utf8'));
      return { name: folder.split('/')[1], language, code };
    });
    const programs = examples.filter(({ language }) => language === 'ts');
    for (const { name, code } of programs) writeFileSync(join(cwd, `${name}.ts`), code);
    const strict = ['--strict', '--module', 'nodenext', '--target', 'es2023', '--skipLibCheck', '--types', 'node'];
    await shell.run(cwd, [tool('tsc'), ...strict, ...programs.map(({ name }) => `${name}.ts`)]);

    const model = startModelDouble({ format: 'ollama', reply: () => ({ text: 'It ran out of memory at 128Mi.' }) });
    const services = await Promise.all([startCluster(), startPrometheus({ series: [] }), model]);
    onTestFinished(() => Promise.all(services.map((each) => each.stop())));
    const [cluster, prometheus] = services;
    await injectFault(cluster, { fault: 'bad-image', namespace: 'demo', name: 'shop' });
    const env = { ...(await model).env, KUBECONFIG: cluster.kubeconfig, PROMETHEUS_URL: prometheus.url };
    const server = await shell.serve(cwd, 'node_modules/.bin/exa', { ...env, EXA_HOME: join(cwd, 'served') });
    onTestFinished(server.stop);

    for (const { name, language, code } of examples) {
      const home = join(cwd, `home-${name}`);
      mkdirSync(home);
      const own = { ...env, EXA_HOME: home, EXA_URL: server.url, EXA_API_KEY: server.key };
      const command =
        language === 'ts' ? ['node', `../${name}.js`] : ['sh', '-ec', `PATH=../node_modules/.bin:$PATH\n${code}`];
      const printed = await shell.run(home, command, own).catch(String);
      const promised =
        language === 'ts'
          ? [...code.matchAll(/console\.log.* \/\/ (.+)/g)].map(([, text]) => text)
          : ['Image cannot be pulled'];
      expect.soft(promised.length, name).toBeGreaterThan(0);
      for (const text of promised) expect.soft(printed, name).toContain(text);
      expect.soft(printed, name).not.toContain('Command failed');
    }
  },
);

it.skipIf(!labHas('shipping'))('has workflows that pass actionlint', async () => {
  expect(
    await shellOf().run(copy, [join(installedPrefix('shipping'), 'bin/actionlint'), '-shellcheck=', '-pyflakes=']),
  ).toBe('');
});
