// Help and parsing need only the operations' declarations, so `exa --help` loads none of their code.
import { readdirSync, writeFileSync } from 'node:fs';
import { operationSpecs, settingsSchema } from '@exaops/runtime';
import { configExecutor } from '@exaops/runtime/config';
import { evalDeclarations } from '@exaops/runtime/evals';

const specsOf = ({ operations, spec }) => operations.map(({ name }) => spec(name));
const evalSpecs = specsOf(evalDeclarations());
const manifest = {
  // A run is recorded where its command ran, so `exa eval history` is not sent to a server.
  specs: operationSpecs().filter(({ name }) => !evalSpecs.some((spec) => spec.name === name)),
  configSpecs: specsOf(configExecutor({ env: {} })),
  evalSpecs,
  settings: Object.keys(settingsSchema.shape),
  skills: readdirSync(new URL('../skills', import.meta.resolve('@exaops/agent'))),
  toolsets: settingsSchema.shape.EXA_MCP_TOOLSETS.parse('all'),
};
writeFileSync(new URL('../dist/manifest.json', import.meta.url), JSON.stringify(manifest));
