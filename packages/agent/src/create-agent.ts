import { randomBytes } from 'node:crypto';
import { type Call, ExaError, type Executor, once, toExaError } from '@exaops/core';
import type { BaseCheckpointSaver } from '@langchain/langgraph';
import type { Answer } from './answer.ts';
import type { ModelSelection } from './backends/select-model.ts';
import { withWrittenCalls } from './backends/written-calls/index.ts';
import type { Inquirer } from './investigation/inquire.ts';
import type { Investigation, InvestigationRequest } from './investigation/investigation.ts';
import { type Memories, threadOf } from './memory/create-memories.ts';
import type { Model } from './model.ts';
import type { PhaseAnswer, PhaseQuestion, PlanRequest } from './plans/ports.ts';
import type { Skills } from './skills/create-skills.ts';
import { catalogueFor } from './skills/operations/common.ts';
import { withEveryTool } from './skills/skill.ts';
import { type History, transcriptOf } from './threads.ts';
import { createBreaker, type TurnLimits } from './turn/breaker.ts';
import { SINGLE } from './turn/choose-skill.ts';
import type { Decision } from './turn/decide.ts';
import { standingOf } from './turn/dossier.ts';
import type { Recording } from './turn/replay.ts';
import { takeTurn } from './turn/take-turn.ts';
import { createTrail } from './turn/trail.ts';
import { type Asked, emptyRecord, type Focus, type Turn } from './turn/turn.ts';
import type { Accounts, TurnOutcome } from './usage/accounts.ts';
import { usageSettings } from './usage/settings.ts';
import { openTab, type Tab } from './usage/tab.ts';
import type { Purpose } from './usage/tables.ts';

export interface AgentOptions {
  /** Asked until it gives a model, which is then kept. `name` is one that an admin wants in place of the usual. */
  selectModel(signal: AbortSignal, name?: string): Promise<ModelSelection>;
  openCheckpointer(): Promise<BaseCheckpointSaver>;
  skills: Skills;
  /** Without it, only the conversation is kept. */
  memories?: Memories | undefined;
  /** Without it, no usage is stored, and there is neither a daily cap nor a back-off. */
  accounts?: Accounts | undefined;
  /** Default: those of the settings. */
  limits?: TurnLimits | undefined;
  /** `single` routes nothing, and gives one skill every tool. Default: `auto`. */
  mode?: 'auto' | 'single' | undefined;
  /** Whether plain code looks before the model's first call. Default: true. */
  hasDossier?: boolean | undefined;
  /** Marks each answer as a scripted model's, so that no eval takes it for a score. */
  isScripted?: boolean | undefined;
  /** Gives nothing while another turn, in any process, holds the name. */
  acquireLease(name: string): Promise<{ lost: AbortSignal; release(): Promise<void> } | undefined>;
  focus(asked: Asked, signal: AbortSignal): Promise<Focus>;
}

export interface Question {
  /** Absent to go on with a session whose writes have been answered. */
  question?: string | undefined;
  /** Is kept for the rest of the session. */
  namespace?: string | undefined;
  /** Answers this question in place of the router's choice. */
  skill?: string | undefined;
  /** Default: a new one. */
  session?: string | undefined;
  /** A person's answer to a proposal of this session, in place of a question. */
  decision?: Decision | undefined;
  /** Is shown to the model as evidence. */
  attachment?: string | undefined;
  /** Tool results to answer from, in place of the live ones. */
  recording?: Recording | undefined;
  /** These three hold for this turn alone. */
  instructions?: string | undefined;
  readOnly?: boolean | undefined;
  model?: string | undefined;
}

export interface Agent {
  /** Runs one turn with the executor's operations as tools. Text and tool calls are reported on `call` as they come. */
  ask(question: Question, call: Call, executor: Executor): Promise<Answer>;
  /** Gives nothing for a session that the model has heard nothing of. */
  history(
    session: string,
    call: Call,
    executor: Executor,
  ): Promise<Pick<History, 'messages' | 'pending' | 'awaiting'> | undefined>;
  /** Looks into findings unattended, with reads alone. It keeps no thread, and writes no memory. */
  investigate(request: InvestigationRequest, call: Call, executor: Executor): Promise<Investigation>;
  /** Answers what plain code left open of a plan's phase, in the same way. A change is only named. */
  answerPhase(question: PhaseQuestion, call: Call, executor: Executor): Promise<PhaseAnswer>;
  /** Gives the YAML of a plan that has passed `request.check`. */
  writePlan(request: PlanRequest, call: Call, executor: Executor): Promise<string>;
}

/** A request that is refused for one of these is no turn, and must not page anybody as a failed one. */
const CALLERS_MISTAKES = ['invalid_input', 'not_found', 'conflict', 'forbidden'];

const NO_FOCUS: Focus = { named: [], overview: { operation: 'scan', input: {} } };

function noModel({ skipped }: ModelSelection, { command }: Call): ExaError {
  const scan = command({ operation: 'scan', input: {} });
  const why = command({ operation: 'why', input: { resource: 'KIND/NAME' } });
  return new ExaError({
    code: 'not_configured',
    message: `No model is usable. ${skipped.map(({ reason }) => reason).join(' ')}`,
    remedy: `${skipped[0]?.remedy}\nThese need no model:\n  ${scan}\n  ${why}`,
  });
}

export function createAgent(options: AgentOptions): Agent {
  const conversation = once(async () => {
    const [{ createConversation }, checkpointer] = await Promise.all([
      import('./turn/graph.ts'),
      options.openCheckpointer(),
    ]);
    return createConversation(checkpointer);
  });
  const { accounts, limits = usageSettings.parse({}) } = options;
  const selections = new Map<string | undefined, ModelSelection>();

  async function modelFor(call: Call, name?: string): Promise<Model> {
    if (name && !options.skills.admins.includes(call.principal))
      throw new ExaError({ code: 'forbidden', message: 'Only an admin may choose a model.', remedy: 'Leave it out.' });
    const selected = selections.get(name) ?? (await options.selectModel(call.signal, name));
    if (selected.model) selections.set(name, selected);
    const { model, skipped } = selected;
    if (!model) throw noModel(selected, call);
    for (const { backend, reason, remedy } of skipped)
      call.report({ type: 'notice', message: `Using ${model.backend}, not ${backend}. ${reason} ${remedy}` });
    return model;
  }

  /** Written calls are found outside the tab, which must hear all that the model writes. */
  async function tabFor(call: Call, use: Parameters<typeof openTab>[3], name?: string): Promise<Tab> {
    const tab = openTab(accounts, await modelFor(call, name), call, use);
    return { ...tab, model: withWrittenCalls(tab.model) };
  }

  async function unattended<Result>(
    purpose: Purpose,
    { call, executor }: Omit<Inquirer, 'tab'>,
    work: (inquirer: Inquirer) => Promise<Result>,
  ): Promise<Result> {
    const tab = await tabFor(call, { purpose });
    return work({ tab, call, executor, memories: options.memories }).finally(tab.close);
  }

  return {
    investigate: (request, call, executor) =>
      unattended('investigation', { call, executor }, async (inquirer) =>
        (await import('./investigation/investigate.ts')).investigate(request, inquirer),
      ),
    answerPhase: (question, call, executor) =>
      unattended('plan', { call, executor }, async (inquirer) => {
        const skill = (await options.skills.current(call.tenant)).named(question.skill);
        return (await import('./plans/answer-phase.ts')).answerPhase(question, skill, inquirer);
      }),
    writePlan: (request, call, executor) =>
      unattended('plan', { call, executor }, async (inquirer) =>
        (await import('./plans/write-plan.ts')).writePlan(request, await options.skills.current(call.tenant), inquirer),
      ),
    async history(session, call, executor) {
      const thread = await (await conversation()).peek((await threadOf(call, session)).id);
      if (!thread) return undefined;
      const actions = await standingOf({ executor, call, record: emptyRecord() }, thread.awaiting);
      return {
        messages: transcriptOf(thread.messages),
        pending: actions.filter(({ status }) => status === 'pending'),
        awaiting: thread.awaiting,
      };
    },
    async ask(asked, given, executor) {
      const trail = createTrail(given.report);
      const caller = { ...given, report: trail.report };
      const { skill: chosen, session = `s-${randomBytes(4).toString('hex')}` } = asked;
      const catalogue = await catalogueFor(options.skills, caller);
      const pinned = chosen ? catalogue.named(chosen).name : options.mode === 'single' ? SINGLE : undefined;
      const began = performance.now();
      const tab = await tabFor(caller, { purpose: 'chat', session }, asked.model);
      const { id: threadId, lease: leaseName } = await threadOf(caller, session);
      const lease = await options.acquireLease(leaseName);
      if (!lease) {
        const remedy = 'Wait for that answer, or use another session.';
        throw new ExaError({
          code: 'conflict',
          message: `Session ${session} is busy with another question, or is being erased.`,
          remedy,
        });
      }
      let outcome: TurnOutcome | undefined;
      try {
        const call = { ...caller, signal: AbortSignal.any([caller.signal, lease.lost]) };
        let focused = asked.recording && Promise.resolve(NO_FOCUS);
        const focus = (asked: Asked): Promise<Focus> => {
          focused ??= options.focus(asked, call.signal);
          return focused;
        };
        const [question, attachment, instructions] = [asked.question, asked.attachment, asked.instructions].map(
          (typed) => typed && executor.redactor.text(typed),
        );
        const turn: Turn = {
          threadId,
          session,
          memories: options.memories,
          call,
          executor: asked.recording ? withEveryTool(executor) : executor,
          model: tab.model,
          tab,
          breaker: createBreaker(limits, tab.spent),
          record: emptyRecord(),
          trail,
          focus,
          catalogue,
          pinned,
          isReadOnly: asked.readOnly ?? false,
          hasDossier: options.hasDossier ?? true,
          recording: asked.recording,
          attachment,
          instructions,
        };
        const answer = await takeTurn(turn, await conversation(), options.skills, { ...asked, question });
        outcome = answer.stopped?.limit ?? (answer.action ? 'awaits_approval' : 'answered');
        return options.isScripted ? { ...answer, isScripted: true } : answer;
      } catch (error) {
        if (caller.signal.aborted) outcome = 'cancelled';
        else if (tab.spent.calls > 0 || !CALLERS_MISTAKES.includes(toExaError(error).code)) outcome = 'failed';
        throw error;
      } finally {
        options.memories?.heard.delete(threadId);
        if (outcome) accounts?.events.emit('turn', { outcome, seconds: (performance.now() - began) / 1000 });
        // Within the lease, which an erasure of the session waits for.
        await tab.close();
        await lease.release();
      }
    },
  };
}
