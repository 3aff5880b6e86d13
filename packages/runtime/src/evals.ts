import { createExecutor, ExaError, type Executor, once } from '@exaops/core';
import {
  type Bench,
  baseUrlOf,
  type ChatAgent,
  type ChatAgentOptions,
  type CommandTree,
  chatAgent,
  createHistory,
  evalOperations,
  exaAgent,
  type Installation,
  judgeIdOf,
} from '@exaops/evals';
import { directAccess } from '@exaops/tools-k8s/internal';
import type { Exa } from './exa.ts';

/** A server of Exa's, with the key that may be sent to it. */
export interface EvalServer {
  url: string;
  key: string;
  installation: Installation;
}

export interface EvalOptions {
  commands(): Promise<CommandTree>;
  /** The Exa server at this address, or with none the one that the settings name. */
  serverAt(url: string | undefined): Promise<EvalServer | undefined>;
}

function executorOver(bench: Bench, exa?: Exa): Executor {
  return createExecutor({
    operations: evalOperations(bench),
    redactor: exa?.executor.redactor,
    target: async () => ({ id: 'evals', label: 'evals' }),
    openGate: () => Promise.reject(new Error('No command of eval is a write.')),
    program: { name: exa?.settings.EXA_COMMAND ?? 'exa', flags: () => [] },
  });
}

/** For help, which needs the declarations alone. */
export const evalDeclarations = (): Executor => executorOver({} as Bench);

/** The `eval` commands. They stand apart from `createExa`, so that no other command loads them and a server has only `eval history`. */
export function connectEvals(
  exa: Exa,
  { commands, serverAt }: EvalOptions,
): { executor: Executor; close(): Promise<void> } {
  const { settings, parts } = exa;
  const opened: ChatAgent[] = [];
  function open(options: ChatAgentOptions): ChatAgent {
    opened.push(chatAgent({ ...options, allowsHttp: settings.EXA_ALLOW_HTTP }));
    return opened.at(-1) as ChatAgent;
  }

  const bench: Bench = {
    async connect({ agentUrl, agentModel: model }) {
      const own = await serverAt(agentUrl && baseUrlOf(agentUrl));
      const isExa = !agentUrl || own !== undefined;
      const installation = (isExa ? own : await serverAt(undefined))?.installation ?? exa;
      const overChat =
        (own ?? agentUrl) && open(own ?? { url: agentUrl as string, key: settings.EXA_EVAL_AGENT_KEY, model });
      const agent = isExa
        ? { ...exaAgent(installation), ...(overChat && { ask: overChat.ask }) }
        : (overChat as ChatAgent);
      return { agent, isExa, installation, cluster: directAccess(parts.kubernetes), commands: await commands() };
    },
    async judge() {
      const { EXA_EVAL_JUDGE_URL: url, EXA_EVAL_JUDGE_MODEL: model, EXA_EVAL_JUDGE_KEY: key } = settings;
      if (!url || !model) {
        const remedy = 'Set EXA_EVAL_JUDGE_URL to an OpenAI-compatible server, and EXA_EVAL_JUDGE_MODEL to its model.';
        throw new ExaError({ code: 'not_configured', message: 'No judge is set.', remedy });
      }
      const naming = { role: 'judge', keySetting: 'EXA_EVAL_JUDGE_KEY' };
      return { agent: open({ url, model, key, naming }), id: judgeIdOf(model, baseUrlOf(url)) };
    },
    history: once(async () => createHistory(await parts.openDatabase())),
  };
  return {
    executor: executorOver(bench, exa),
    close: async () => void (await Promise.all(opened.map(({ close }) => close()))),
  };
}
