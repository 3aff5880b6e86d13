import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installedPrefix, labHas } from '@exaops/lab';
import { expect, it, onTestFinished, vi } from 'vitest';
import { installation } from './exa.ts';

const SHELLS = {
  bash: ['bash --norc', 'eval "$(exa completion bash)"'],
  zsh: ['zsh -f', 'autoload compinit; compinit -u -D; eval "$(exa completion zsh)"'],
  // It would wait for a real terminal's answers.
  fish: ['env TERM=dumb fish --no-config', 'exa completion fish | source'],
};

const LINES = {
  'k8s rollb\t': 'k8s rollback',
  'scan --fail\t': 'scan --fail-on',
  'scan -o sar\t': 'scan -o sarif',
  'doctor --output=ya\t': 'doctor --output=yaml',
  '-c sta\tconfig get EXA_TRUST_\t': '-c staging config get EXA_TRUST_LEVEL',
  'scan --env-file ~/my.e\t': 'my.env',
};

for (const [shell, [start, load]] of Object.entries(SHELLS)) {
  it.skipIf(shell !== 'bash' && !labHas('shells'))(`completes at a Tab in ${shell}`, async () => {
    const exa = installation();
    mkdirSync(exa.state);
    writeFileSync(join(exa.state, 'config.yaml'), 'contexts: { staging: {} }');
    writeFileSync(join(exa.state, '..', 'my.env'), '');
    const { child, seen } = exa.inShell(
      shell === 'bash' ? start : `PATH=$PATH:${installedPrefix('shells')}/bin; ${start}`,
    );
    onTestFinished(() => void child.kill('SIGKILL'));
    const type = async (keys, ending) => {
      seen.stdout = '';
      child.stdin.write(`${keys}\r`);
      await vi.waitFor(() => expect(seen.stdout).toContain(ending), { timeout: 30_000 });
    };
    await type(`${load}; printf '%s!' ready`, 'ready!');
    // Ctrl-A goes to the start, where `echo` keeps the completed line from running.
    for (const [keys, line] of Object.entries(LINES)) await type(`exa ${keys} !\x01echo `, `${line} !\r\n`);
  });
}

it('offers skills, toolsets, and a setting as it is being spelt', async () => {
  const exa = installation();
  mkdirSync(join(exa.state, 'skills', 'sre_ours'), { recursive: true });
  for (const [line, words] of [
    ['chat --skill sr', 'sre\nsre_ours\n'],
    ['ask --skill=fin', '--skill=finops\n'],
    ['mcp serve --toolsets core,ku', 'core,kubernetes\n'],
    ['config get trust_', 'trust_level\n'],
    ['config get exa_trust_', 'exa_trust_level\n'],
  ])
    expect((await exa.run(`__complete -- ${line}`)).stdout).toBe(words);
});
