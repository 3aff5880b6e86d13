import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type InstallOptions, installedPrefix } from '../programs.ts';
import { startDaemon } from '../system/daemon.ts';
import { freePort } from '../system/free-port.ts';
import { run } from '../system/run.ts';
import { temporaryFolder } from '../system/temporary-folder.ts';
import { waitFor } from '../system/wait-for.ts';

export interface LanguageModelOptions extends InstallOptions {
  /** Only the largest was trained to call tools. Default: `135M`. */
  size?: '135M' | '360M' | '1.7B';
  /** Ends each reply with its first sentence. The smallest model seldom ends one by itself. */
  isTerse?: boolean;
}

export interface LanguageModel {
  url: string;
  name: string;
  /** Every variable that points Exa at it. */
  env: Record<string, string>;
  stop(): Promise<void>;
}

const FILES = [
  'config.json',
  'tokenizer.json',
  'tokenizer_config.json',
  'special_tokens_map.json',
  'model.safetensors',
];
const CONTEXT = 8192;
/** So small a model can repeat itself until its window is full, which takes a CPU a quarter of an hour. */
const LONGEST_REPLY = 512;

/** The model's own chat template has no place for tools. This puts them in the tags that it was trained on. */
const TEMPLATE = `<|im_start|>system
{{ .System }}
{{- if .Tools }}

You have these tools:
<tools>[{{ range $at, $tool := .Tools }}{{ if $at }}, {{ end }}{{ json $tool.Function }}{{ end }}]</tools>

To call one, write:
<tool_call>[{"name": "NAME", "arguments": {"ARGUMENT": "VALUE"}}]</tool_call>
{{- end }}<|im_end|>
{{ range .Messages }}
{{- if eq .Role "user" }}<|im_start|>user
{{ .Content }}<|im_end|>
{{ else if eq .Role "assistant" }}<|im_start|>assistant
{{ .Content }}{{ if .ToolCalls }}<tool_call>[{{ range .ToolCalls }}{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}{{ end }}]</tool_call>{{ end }}<|im_end|>
{{ else if eq .Role "tool" }}<|im_start|>user
<tool_response>
{{ .Content }}
</tool_response><|im_end|>
{{ end }}
{{- end }}<|im_start|>assistant
`;

async function download(repository: string, folder: string): Promise<void> {
  const hub = process.env.HF_ENDPOINT ?? 'https://huggingface.co';
  await mkdir(folder);
  for (const file of FILES) {
    const reply = await fetch(`${hub}/${repository}/resolve/main/${file}`);
    if (!reply.ok || !reply.body) throw new Error(`Cannot download ${file} of ${repository}: HTTP ${reply.status}.`);
    await pipeline(reply.body, createWriteStream(join(folder, file)));
  }
}

/** Serves SmolLM2-Instruct with Ollama on loopback. The first start downloads it from Hugging Face into the lab's cache. */
export async function startLanguageModel({
  size = '135M',
  isTerse,
  onProgress,
}: LanguageModelOptions = {}): Promise<LanguageModel> {
  const prefix = installedPrefix('ollama');
  const ollama = join(prefix, 'bin', 'ollama');
  const [weights, name] = [`weights-${size.toLowerCase()}`, `smollm2-${size.toLowerCase()}-instruct`];
  const folder = await temporaryFolder('ollama');
  const url = `http://127.0.0.1:${await freePort()}`;
  const env = { HOME: folder.path, OLLAMA_HOST: url, OLLAMA_MODELS: join(prefix, 'models'), OLLAMA_NO_CLOUD: '1' };
  // On a CPU, flash attention reads a long prompt more slowly.
  const daemon = startDaemon(ollama, ['serve'], { folder: folder.path, env: { ...env, OLLAMA_FLASH_ATTENTION: '0' } });
  const stop = (): Promise<void> => daemon.stop().then(folder.release);
  async function create(model: string, lines: string[], flags: string[] = []): Promise<void> {
    await writeFile(join(folder.path, 'Modelfile'), lines.join('\n'));
    await run(ollama, ['create', model, '--file', join(folder.path, 'Modelfile'), ...flags], { env });
  }

  try {
    await waitFor('Ollama', async () => (await fetch(`${url}/api/version`)).ok, { signal: daemon.ended });
    if (!existsSync(join(env.OLLAMA_MODELS, 'manifests', 'registry.ollama.ai', 'library', weights))) {
      const [repository, files] = [`HuggingFaceTB/SmolLM2-${size}-Instruct`, join(folder.path, 'download')];
      onProgress?.(`Downloading ${repository} from Hugging Face, and converting it for Ollama.`);
      await download(repository, files);
      await create(weights, [`FROM ${files}`], ['--quantize', 'q8_0']);
      await rm(files, { recursive: true });
    }
    const parameters = [
      'stop <|im_end|>',
      ...(isTerse ? ['stop ". "', 'stop """.\n"""'] : []),
      `num_predict ${LONGEST_REPLY}`,
      `num_thread ${availableParallelism()}`,
    ].map((each) => `PARAMETER ${each}`);
    await create(name, [`FROM ${weights}`, `TEMPLATE """${TEMPLATE}"""`, ...parameters]);
  } catch (error) {
    await stop();
    throw error;
  }
  const own = { EXA_BACKEND: 'ollama', OLLAMA_HOST: url, EXA_MODEL: name, EXA_OLLAMA_NUM_CTX: String(CONTEXT) };
  return { url, name, env: own, stop };
}
