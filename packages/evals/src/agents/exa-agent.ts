import { z } from 'zod';
import type { Installation } from '../rig.ts';
import type { Agent, Reply } from './agent.ts';

export const proposalSchema = z.object({ id: z.string(), name: z.string(), status: z.string(), input: z.unknown() });

/** As much of Exa's answer as a grader needs. */
export const exaAnswerSchema = z.object({
  skill: z.string(),
  answer: z.string(),
  isEmpty: z.boolean().optional(),
  isScripted: z.boolean().optional(),
  stopped: z.object({ message: z.string() }).optional(),
  hurried: z.object({ message: z.string() }).optional(),
  hasWrittenFix: z.boolean().optional(),
  isWithoutDossier: z.boolean().optional(),
  isReplayed: z.boolean().optional(),
  steps: z.array(z.object({ operation: z.string(), result: z.string() })),
  commands: z.array(z.string()),
  offered: z.array(z.string()).default([]),
  actions: z.array(proposalSchema),
  memory: z.object({ recalled: z.array(z.string()) }).optional(),
  model: z.object({
    backend: z.string(),
    name: z.string(),
    calls: z.number(),
    inputTokens: z.number(),
    outputTokens: z.number(),
  }),
});

export const pendingIn = (actions: ReadonlyArray<z.infer<typeof proposalSchema>>): Reply['proposals'] =>
  actions
    .filter(({ status }) => status === 'pending')
    .map(({ id, name, input }) => ({ id, operation: name, input: Object(input) }));

export function replyOf(given: z.infer<typeof exaAnswerSchema>): Reply {
  const { answer, isEmpty, isScripted, commands, steps, actions, memory, skill, model } = given;
  return {
    text: [answer, ...commands.map((command) => `\`${command}\``)].join('\n'),
    words: isEmpty ? '' : given.hurried ? answer.slice(0, answer.lastIndexOf(given.hurried.message)) : answer,
    offered: given.offered,
    tools: steps.map(({ operation }) => operation),
    proposals: pendingIn(actions),
    skill,
    stopped: given.stopped?.message,
    isHurried: given.hurried && true,
    hasWrittenFix: given.hasWrittenFix,
    backend: `${model.backend}:${model.name}${isScripted ? ' (scripted)' : ''}${given.isWithoutDossier ? ' (no dossier)' : ''}`,
    calls: model.calls,
    tokens: model.inputTokens + model.outputTokens,
    shown: [...steps.map(({ result }) => result), ...(memory?.recalled ?? [])].join('\n'),
  };
}

/** Decisions go to the gate and not to the conversation, so that no model call sums them up. */
export function throughGate(installation: Installation): Pick<Agent, 'decide'> {
  return {
    async decide({ id, isYes, signal }) {
      await installation.run(
        isYes ? 'actions_approve' : 'actions_deny',
        { id, ...(isYes && { wait: false }) },
        { signal },
      );
    },
  };
}

export const erase = (installation: Installation, what: { session: string } | { id: string }): Promise<unknown> =>
  installation.run('memory_delete', { ...what, confirmation: 'erase-owned-memory' });

/** Exa's own agent, in this process or on a server. */
export function exaAgent(installation: Installation): Agent {
  return {
    ...throughGate(installation),
    async ask({ subject: _subject, signal, ...input }) {
      return replyOf(exaAnswerSchema.parse(await installation.run('ask', input, { signal })));
    },
    forget: async (session) => void (await erase(installation, { session })),
  };
}
