import { ExaError, type Executor } from '@exaops/core';
import { z } from 'zod';
import type { Casebook, Note } from '../investigation/casebook.ts';
import { confine, whereToRead } from '../investigation/confinement.ts';
import { guidanceFor } from '../investigation/guidance.ts';
import { type Inquirer, inquire } from '../investigation/inquire.ts';
import { CITING_RULES, confidenceIn, itemSchema, looseList, prose, unquoted, verify } from '../investigation/report.ts';
import { type Skill, toolsOf } from '../skills/skill.ts';
import { withinBudget } from '../turn/budget.ts';
import { EVIDENCE_RULES, evidenceBlock } from '../turn/prompt.ts';
import { ownToolSpec } from '../turn/tools.ts';
import { checkInvocation, invocationSchema, signatureOf } from './invocations.ts';
import type { Fact, PhaseAnswer, PhaseQuestion } from './ports.ts';

const MAX_DOLLARS = 1;
/** The facts and the explanation together take the room of an investigation's dossier. Each gives up half of the guidance's. */
const FACTS_TOKENS = 1400;
const EXPLANATION_TOKENS = 1200;
const ASIDE_TOKENS = 200;
const MOST_FACTS = 14;
const NONE = 'none';

// They follow the skill's prompt, which was written for a conversation.
const RULES = `Here you are not in a conversation. You work on one phase of an incident's plan, for Exa, an operations agent. You can only read, and nobody can answer a question.
${EVIDENCE_RULES}
- If the evidence shows what is asked, call report at once. If not, first read more.
${CITING_RULES}
- A field with no evidence is dropped. Leave out one that you cannot show, and never guess.`;

const factSchema = z.object({
  field: z.string(),
  text: prose.describe('The answer, in a sentence or two.'),
  value: z.string().optional().describe('Only for a field with choices: one of them.'),
  evidence: z.array(itemSchema),
});
const reportSchema = z.object({ facts: z.array(factSchema).describe('One for each field.') });
const changeSchema = invocationSchema.describe(`One of the changes with its input, or the operation "${NONE}".`);

/** A bad fact costs only itself. */
const acceptedSchema = z.object({
  facts: looseList(z.unknown()),
  change: z.preprocess(unquoted, z.unknown()).optional(),
});
const acceptedFact = factSchema.extend({ value: z.unknown().optional(), evidence: looseList(z.unknown()) });

function factOf(given: unknown, { fields, choices }: PhaseQuestion, { exhibits }: Casebook): Fact | [] {
  const claim = acceptedFact.safeParse(given).data;
  if (!claim?.text || !fields.includes(claim.field)) return [];
  const { field, text } = claim;
  const evidence = claim.evidence.flatMap((item) => verify(item, exhibits));
  const confidence = confidenceIn(evidence);
  if (confidence === 0) return [];
  const fact = { field, text, confidence, commands: [...new Set(evidence.map(({ command }) => command))] };
  if (!Object.hasOwn(choices, field)) return fact;
  const said = String(claim.value ?? text).trim();
  const value = choices[field]?.find((choice) => choice.toLowerCase() === said.toLowerCase());
  if (value === undefined) return [];
  return { ...fact, value: value === 'true' || value === 'false' ? value === 'true' : value };
}

/** A fact with no command is a scanner's. */
function notesOf({ known, namespace }: PhaseQuestion, executor: Executor, tokens: number): Note[] {
  const latest = known.slice(-MOST_FACTS);
  return latest.map(({ field, text, commands }) => ({
    heading: `Established: ${field}`,
    command: commands.join('; ') || executor.command({ operation: 'scan', input: { namespace } }),
    text,
    tokens: tokens / latest.length,
  }));
}

function taskOf({ phase, goal, fields, choices }: PhaseQuestion, changes: readonly string[]): string {
  const named = fields.map((field) =>
    Object.hasOwn(choices, field) ? `${field} (its value is one of: ${choices[field]?.join(', ')})` : field,
  );
  return [
    `The phase is ${phase}. ${goal ?? ''}`.trim(),
    fields.length > 0 ? `The fields to report: ${named.join('; ')}.` : 'There are no fields to report.',
    ...(changes.length > 0
      ? [
          `Give as \`change\` the one change that would mend the fault, or "${NONE}" if none is safe. A person will be asked to approve it. These are no tools:`,
          ...changes,
        ]
      : []),
  ].join('\n');
}

export async function answerPhase(question: PhaseQuestion, skill: Skill, inquirer: Inquirer): Promise<PhaseAnswer> {
  const { call, executor } = inquirer;
  const findings = question.finding ? [question.finding] : [];
  const confinement = confine(findings, toolsOf(skill, executor.operations), question.namespace);
  const changes = question.wantsChange ? confinement.changes.map((each) => signatureOf(executor, each)) : [];
  if (changes.length === 0 && question.fields.length === 0) {
    throw new ExaError({
      code: 'invalid_input',
      message: `The skill ${skill.name} has no change that a model may choose here.`,
      remedy: 'Give the phase a change, or another skill.',
    });
  }
  const facts = new Map<string, Fact>();
  let wasCorrected = false;

  function judge(input: unknown, casebook: Casebook): Omit<PhaseAnswer, 'facts'> | string {
    const { data, error } = acceptedSchema.safeParse(input);
    if (!data) return z.prettifyError(error);
    // They are kept, since a model that corrects its change may not repeat them.
    for (const fact of data.facts.flatMap((each) => factOf(each, question, casebook))) facts.set(fact.field, fact);
    const named = invocationSchema.safeParse(data.change).data;
    if (changes.length === 0 || !data.change || [data.change, named?.operation].includes(NONE)) return {};
    const change = named
      ? checkInvocation(named, 'write', confinement, executor)
      : 'A change is an object with an operation and its input.';
    if (typeof change !== 'string') return { change };
    if (wasCorrected) return {};
    wasCorrected = true;
    return change;
  }

  const outcome = await inquire(
    {
      budget: { of: 'phase', maxDollars: MAX_DOLLARS },
      confinement,
      system: `${skill.prompt}\n\n${RULES}`,
      async opening({ dossier }) {
        // Both may hold a cluster's text, and neither can be cited.
        const asides = [`The trouble: ${question.question}`, question.gap ?? []].flat();
        const guidance = await guidanceFor(question.finding, inquirer);
        const notes = notesOf(question, executor, FACTS_TOKENS - guidance.tokens / 2);
        const evidence = evidenceBlock([
          `Cluster: ${call.target.label}`,
          ...asides.map((text) => withinBudget(executor.redactor.text(text), ASIDE_TOKENS)),
          ...(await dossier(findings, notes, EXPLANATION_TOKENS - guidance.tokens / 2)),
          ...guidance.parts,
        ]);
        return `${evidence}\n\n${taskOf(question, changes)}\nEnd by calling report.${whereToRead(confinement)}`;
      },
      ending: ownToolSpec(
        'report',
        'Give what you have found. This ends the phase.',
        changes.length > 0 ? reportSchema.extend({ change: changeSchema }) : reportSchema,
      ),
      judge,
    },
    inquirer,
  );
  if (!outcome.result && facts.size === 0) {
    const remedy = 'Run it again, or choose another model with EXA_MODEL.';
    throw new ExaError({ code: 'unavailable', message: `The phase ${outcome.why}.`, remedy });
  }
  return executor.redactor.value({ facts: [...facts.values()], ...outcome.result });
}
