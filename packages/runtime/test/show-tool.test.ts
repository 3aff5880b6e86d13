import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { createExa } from '../src/index.ts';

it('shows every tool with its inputs and skills, though no service is set up', async () => {
  const EXA_HOME = mkdtempSync(join(tmpdir(), 'exa-show-tool-'));
  const exa = await createExa({ env: { EXA_HOME, KUBECONFIG: join(EXA_HOME, 'none') } });
  onTestFinished(() => exa.close().then(() => rmSync(EXA_HOME, { recursive: true })));
  const show = (name) => exa.run('tools_show', { name });

  expect(await show('k8s_rollback')).toMatchObject({
    effect: 'write',
    usage: 'exa k8s rollback RESOURCE',
    route: 'POST /api/k8s/rollback',
    inputs: [{ typed: 'RESOURCE', isRequired: true }, { typed: '--to-revision', isRequired: false }, {}],
    skills: expect.arrayContaining(['sre']),
  });
  expect((await show('models_list')).skills).toContain('manager');
  expect(await show('actions_approve')).toMatchObject({ audience: 'people', skills: [] });
  await expect(show('k8s_rolback')).rejects.toMatchObject({
    code: 'not_found',
    remedy: expect.stringContaining('k8s_rollback'),
  });
  for (const { name, cli } of exa.executor.operations)
    expect((await show(name)).usage).toContain(`exa ${cli.words.join(' ')}`);
});
