import type { Finding, Invocation } from '@exaops/core';
import pLimit from 'p-limit';
import { withinBudget } from '../turn/budget.ts';
import { type Observation, runForModel } from '../turn/observe.ts';
import { READS_AT_ONCE } from '../turn/side-by-side.ts';
import { refusal } from '../turn/tools.ts';
import type { Turn } from '../turn/turn.ts';
import type { Confinement } from './confinement.ts';
import { INVESTIGATION } from './investigation.ts';

export const FINDINGS_TOKENS = 700;
const MOST_EXPLAINED = 3;

/** Something that the model was shown, and may quote. */
export interface Exhibit {
  command: string;
  text: string;
  /** The input of its call, which an output may echo. */
  asked: string;
}

/** What is known without a read. */
export interface Note {
  heading: string;
  /** The command that shows it, or nothing. */
  command: string;
  text: string;
  tokens: number;
}

interface Request {
  operation: string;
  input: unknown;
}

export interface Casebook {
  /** By reference, such as `c2`. A call that failed has none. */
  exhibits: ReadonlyMap<string, Exhibit>;
  /** The findings, the notes, and within `tokens` the reads that explain the first few findings. With no finding, a scan. */
  dossier(findings: readonly Finding[], notes: readonly Note[], tokens: number): Promise<string[]>;
  /** Runs them together, each within `tokens`. Their results and references are in the order of `requests`. */
  read(requests: readonly Request[], tokens: number): Promise<Observation[]>;
}

const subjectOf = ({ resource }: Finding): string => `${resource.kind.toLowerCase()}/${resource.name}`;

export function describeFinding(finding: Finding): string {
  const { severity, resource, title, cause, since, evidence } = finding;
  return [
    `${severity} ${subjectOf(finding)}${resource.namespace ? ` in ${resource.namespace}` : ''}: ${title}${since ? ` (since ${since})` : ''}`,
    `  ${cause}`,
    ...evidence.map(({ observation }) => `  - ${observation}`),
  ].join('\n');
}

function explanationOf(finding: Finding): Invocation | [] {
  const { kind, name, namespace } = finding.resource;
  if (kind === 'Model') return { operation: 'diagnose', input: { model: name } };
  // What is no object of a cluster has no `why`.
  return finding.more && !namespace ? [] : { operation: 'why', input: { resource: subjectOf(finding), namespace } };
}

/** Runs an investigation's reads, and keeps what each one showed. */
export function openCasebook(confinement: Confinement, reader: Pick<Turn, 'call' | 'executor' | 'tab'>): Casebook {
  const { executor } = reader;
  const { namespaces, tools, admit, narrow } = confinement;
  const exhibits = new Map<string, Exhibit>();
  const isOffered = (operation: string): boolean => tools.some(({ name }) => name === operation);

  function enter(exhibit: Exhibit, heading = `$ ${exhibit.command}`): string {
    const reference = `c${exhibits.size + 1}`;
    exhibits.set(reference, exhibit);
    return `[${reference}] ${heading}\n${exhibit.text}`;
  }

  async function look({ operation, input: given }: Request, tokens: number): Promise<Exhibit | Observation> {
    if (!isOffered(operation)) return refusal(operation, tools);
    const { input, refusal: reason } = admit({ operation, input: given });
    if (reason) return { text: reason, isError: true };
    const runner = { ...reader, threadId: INVESTIGATION };
    const outcome = await runForModel(runner, { operation, input }, { tokens, narrow });
    if (outcome.error) {
      // The remedy for a wrong name tells which other namespace has it.
      const isTelling = namespaces.length > 0 && outcome.error.code === 'not_found';
      return { text: isTelling ? withinBudget(outcome.error.message, tokens) : outcome.text, isError: true };
    }
    const { text, invocation } = outcome;
    const asked = Object.values(invocation.input).join(' ');
    return { command: executor.command(invocation), text, asked };
  }

  const read: Casebook['read'] = async (requests, tokens) => {
    const results = await pLimit(READS_AT_ONCE).map(requests, (request) => look(request, tokens));
    return results.map((result) => ('command' in result ? { text: enter(result), isError: false } : result));
  };

  return {
    exhibits,
    read,
    async dossier(findings, notes, room) {
      const given = ({ heading, command, text, tokens }: Note): string =>
        enter({ command, text: withinBudget(executor.redactor.text(text), tokens), asked: '' }, heading);
      const scan = { operation: 'scan', input: namespaces.length === 1 ? { namespace: namespaces[0] } : {} };
      const found = findings.map(describeFinding).join('\n');
      const first = { heading: 'Findings', command: executor.command(scan), text: found, tokens: FINDINGS_TOKENS };
      const parts = [first, ...notes].filter(({ text }) => text).map(given);

      const wanted = (found ? findings.flatMap(explanationOf) : [scan]).filter(({ operation }) => isOffered(operation));
      const reads = [...new Map(wanted.map((each) => [executor.command(each), each]))].slice(0, MOST_EXPLAINED);
      const results = await read(
        reads.map(([, invocation]) => invocation),
        room / reads.length,
      );
      return [
        ...parts,
        ...results.map(({ text, isError }, at) => (isError ? `$ ${reads[at]?.[0]}\nFailed: ${text}` : text)),
      ];
    },
  };
}
