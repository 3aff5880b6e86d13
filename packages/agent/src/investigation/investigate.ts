import { clip, ExaError } from '@exaops/core';
import { DOSSIER_TOKENS } from '../turn/dossier.ts';
import { EVIDENCE_RULES, evidenceBlock } from '../turn/prompt.ts';
import { confine, whereToRead } from './confinement.ts';
import { guidanceFor } from './guidance.ts';
import { type Inquirer, inquire } from './inquire.ts';
import type { Investigation, InvestigationRequest } from './investigation.ts';
import { CITING_RULES, checkReport, LONGEST_TEXT, REPORT, type Report } from './report.ts';

const BACKGROUND_TOKENS = 300;

const SYSTEM = `You are Exa, an operations agent for Kubernetes, OpenShift and ML platforms. You investigate an incident for the engineer on call. You can only read, and nobody can answer a question.
${EVIDENCE_RULES}
- If the evidence shows the cause, call report at once. If not, first read more: logs, events, the object itself.
${CITING_RULES}`;

export async function investigate(
  { findings, background, ...budget }: InvestigationRequest,
  inquirer: Inquirer,
): Promise<Investigation> {
  const { call, executor } = inquirer;
  const [lead] = findings;
  if (!lead)
    throw new ExaError({
      code: 'invalid_input',
      message: 'There is nothing to investigate.',
      remedy: 'Give a finding.',
    });
  const confinement = confine(findings, executor.operations);
  const note = { heading: 'Background', command: '', text: background.join('\n'), tokens: BACKGROUND_TOKENS };
  const outcome = await inquire<Report>(
    {
      budget: { ...budget, of: 'investigation' },
      confinement,
      system: SYSTEM,
      async opening({ dossier }) {
        const guidance = await guidanceFor(lead, inquirer);
        const seen = await dossier(findings, [note], DOSSIER_TOKENS - guidance.tokens);
        const parts = [`Cluster: ${call.target.label}`, ...seen, ...guidance.parts];
        return `${evidenceBlock(parts)}\n\nFind the cause, and call report.${whereToRead(confinement)}`;
      },
      ending: REPORT,
      judge: (input, { exhibits }) => checkReport(input, exhibits),
    },
    inquirer,
  );
  const report = outcome.result ?? {
    summary: clip(
      outcome.prose || `The investigation ${outcome.why}. What is known: ${lead.title}. ${lead.cause}`,
      LONGEST_TEXT,
    ),
    cause: '',
    recommendation: '',
    alternatives: [],
    evidence: [],
    uncited: 0,
    confidence: 0,
  };
  return { ...executor.redactor.value(report), ...outcome.spent };
}
