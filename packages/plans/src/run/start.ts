import { randomBytes } from 'node:crypto';
import { type Call, ExaError, listOf, toExaError } from '@exaops/core';
import { addVersion, currentPlans, type Listed, noSuchPlan, planFor } from '../definition/catalogue.ts';
import type { Known } from '../definition/check-plan.ts';
import { graphOf } from '../definition/graph-of.ts';
import { withDefaults } from '../definition/inputs.ts';
import { parsePlan } from '../definition/parse-plan.ts';
import { withdraw } from './change.ts';
import { knownFields } from './facts.ts';
import { noteNoWorker } from './follow.ts';
import { isLive, type Run } from './record.ts';
import { editRun, insertRun, listRuns } from './runs.ts';
import { runsOf } from './runs-of.ts';
import { type Subject, subjectOf } from './subject.ts';
import { note, timeOf, type Workings } from './workings.ts';

export interface StartRequest {
  /** An incident, a finding, the KIND/NAME that has one, or a sentence. */
  subject: string;
  namespace?: string | undefined;
  plan?: string | undefined;
  inputs: Record<string, string>;
  usesModel: boolean;
  /** The id for a run that no person asked for. It claims nothing, so that a person still can. */
  unaskedId?: string;
}

export async function knownTo({ options, executor }: Workings, call: Call): Promise<Known> {
  const open = executor.operations.filter(({ audience }) => audience === 'anyone');
  return {
    skills: await options.ports.skills(call),
    operations: new Map(open.map(({ name }) => [name, executor.spec(name)])),
  };
}

/** It is kept under an id of its own, so that a model can never replace a plan. */
async function written(
  workings: Workings,
  { question, finding }: Subject,
  { usesModel, unaskedId }: StartRequest,
  call: Call,
): Promise<Listed> {
  const { write } = workings.options.ports;
  const what = finding ? `findings of ${finding.scanner}` : 'a described trouble';
  const lack = unaskedId ? `No reviewed plan is for ${what}.` : `No plan is for ${what}, and no model can write one.`;
  const remedy = `Choose one with --plan. See them with: ${call.command({ operation: 'plans_list', input: {} })}`;
  if (!write || !usesModel) throw new ExaError({ code: 'not_configured', message: lack, remedy });
  call.report({ type: 'progress', message: 'No plan is for this, so the model is writing one.' });
  const known = await knownTo(workings, call);
  const check = async (source: string): Promise<void> => void (await parsePlan(source, 'The plan', known));
  const given = await write({ question, finding, knownFields: knownFields(workings), check }, call).catch((error) => {
    const { code, message } = toExaError(error);
    throw code === 'not_configured' ? new ExaError({ code, message: `${lack} ${message}`, remedy }) : error;
  });
  const id = `${(await parsePlan(given, 'The written plan', known)).id.slice(0, 50)}-${randomBytes(3).toString('hex')}`;
  const document = (await import('yaml')).parseDocument(call.redact(given));
  const marks = { id, generated_by: 'plan_builder', reviewed: false, incident_type: finding ? [finding.scanner] : [] };
  for (const [key, value] of Object.entries(marks)) document.set(key, value);
  const saved = { id, source: String(document), by: call.principal, at: timeOf(workings) };
  return {
    ...saved,
    plan: await parsePlan(saved.source, id, known),
    version: await addVersion(workings.db, call.tenant, saved),
  };
}

function requireInputs({ plan }: Listed, inputs: Record<string, string>): void {
  const wanted = Object.keys(plan.inputs);
  const stray = Object.keys(inputs).find((name) => !wanted.includes(name));
  const lacking = wanted.filter((name) => !Object.hasOwn(inputs, name));
  if (!stray && lacking.length === 0) return;
  throw new ExaError({
    code: 'invalid_input',
    message: stray ? `${plan.id} takes no input ${stray}.` : `${plan.id} needs ${listOf(lacking)}.`,
    remedy: wanted.map((name) => `Give --set ${name}=VALUE. ${plan.inputs[name]}`).join('\n') || 'Leave out --set.',
  });
}

async function refuseTwin(workings: Workings, { finding, question }: Subject, call: Call): Promise<void> {
  const [twin] = finding ? await listRuns(workings.db, { target: call.target.id, finding: finding.id }) : [];
  if (!twin) return;
  const { id } = twin;
  const isShown = (await listRuns(workings.db, { ...runsOf(workings, call), id })).length > 0;
  throw new ExaError({
    code: 'conflict',
    message: `${isShown ? `The run ${id}` : "Someone else's run"} is already dealing with ${question}.`,
    remedy: isShown
      ? `Follow it with: ${call.command({ operation: 'plans_follow', input: { id } })}`
      : 'Wait until it ends. The inbox shows who has claimed the incident.',
  });
}

/** Stores a new run, and hands it to Temporal if that is set. An embedded one waits for whoever drives it. */
export async function startRun(workings: Workings, request: StartRequest, call: Call): Promise<Run> {
  const { db, executor, options } = workings;
  const { tenant, target, principal } = call;
  const temporal = await workings.temporal?.();
  if (temporal) await noteNoWorker(workings, call);
  const plans = await currentPlans(db, tenant);
  const chosen = plans.find(({ id }) => id === request.plan);
  if (request.plan && !chosen) throw noSuchPlan(request.plan, plans);
  const subject = executor.redactor.value(await subjectOf(workings, request, call));
  const { finding, incident } = subject;
  await refuseTwin(workings, subject, call);
  const matching = finding && planFor(finding, plans);
  const listed = chosen ?? matching ?? (await written(workings, subject, request, call));
  // A skill or an operation that it names may have gone since it was saved.
  const plan = await parsePlan(listed.source, `The plan ${listed.id}`, await knownTo(workings, call));
  const inputs = withDefaults(plan, request.inputs);
  requireInputs(listed, inputs);
  if (incident && !request.unaskedId) await options.ports.claim?.(incident, call);

  const run: Run = {
    ...{ ...subject, tenant, target, plan, version: listed.version, usesModel: request.usesModel, isNovel: !matching },
    id: request.unaskedId ?? `r-${randomBytes(5).toString('hex')}`,
    runner: temporal ? 'temporal' : 'embedded',
    status: 'running',
    startedBy: principal,
    ...(request.unaskedId && { isUnasked: true }),
    startedAt: timeOf(workings),
    inputs: executor.redactor.value(inputs),
    phases: plan.phases.map(({ id }) => ({ id, status: 'pending', outcomes: [], facts: [], missing: [] })),
    timeline: [],
  };
  note(workings, run, undefined, `${principal} started ${run.id}: ${plan.name}, for ${subject.question}.`);
  while (!(await insertRun(db, run))) await refuseTwin(workings, subject, call);
  await temporal?.start({ id: run.id, target: target.id, graph: graphOf(run) }).catch(async (error) => {
    // A start that timed out may still have arrived.
    const ended = await editRun(db, run.id, (failed) => {
      if (!isLive(failed)) return;
      Object.assign(failed, { status: 'failed', endedAt: timeOf(workings) });
      note(workings, failed, undefined, `It could not be started. ${toExaError(error).message}`);
    });
    await withdraw(workings, ended, call);
    throw error;
  });
  return run;
}
