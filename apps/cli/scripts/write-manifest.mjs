// Help and parsing need only the operations' declarations, so `exa --help` loads none of their code.
import { readdirSync, writeFileSync } from 'node:fs';
import { operationSpecs, settingsSchema } from '@exaops/runtime';
import { configExecutor } from '@exaops/runtime/config';
import { evalDeclarations } from '@exaops/runtime/evals';

const specsOf = ({ operations, spec }) => operations.map(({ name }) => spec(name));
const manifest = {
  specs: operationSpecs(),
  configSpecs: specsOf(configExecutor({ env: {} })),
  evalSpecs: specsOf(evalDeclarations()),
  settings: Object.keys(settingsSchema.shape),
  skills: readdirSync(new URL('../skills', import.meta.resolve('@exaops/agent'))),
  toolsets: settingsSchema.shape.EXA_MCP_TOOLSETS.parse('all'),
};
writeFileSync(new URL('../dist/manifest.json', import.meta.url), JSON.stringify(manifest));
