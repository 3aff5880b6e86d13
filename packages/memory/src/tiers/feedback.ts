import { sql } from 'kysely';
import { parse } from '../memory-error.ts';
import { DATA, isPlainName, nameSchema } from '../record.ts';
import type { Context } from '../storage/context.ts';
import { type Stored, select, selectDerived } from '../storage/select.ts';
import { reachOf } from '../storage/shelves.ts';
import { fingerprintOf } from '../storage/tables.ts';
import { change, type Writer } from '../storage/writer.ts';
import { gist, hasRoom, noSuchMemory } from './experience.ts';

const LONGEST_QUESTION = 200;
const LONGEST_CONCLUSION = 400;
const MOST_STEPS = 12;

const start = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;

/** Only a turn about a fault is an episode: any other answer would be a copy of the state at that time. */
async function learnFrom(writer: Writer, { id, text, data, target, provenance }: Stored<'turn'>): Promise<void> {
  const { thread, refs, derivedFrom } = provenance;
  const question = start(text, LONGEST_QUESTION);
  const common = { bucket: 'owner', target } as const;
  const origin = { thread, refs, derivedFrom: [id, ...derivedFrom] };
  if (refs.length > 0 && data.result) {
    await writer.put<'episode'>({
      ...common,
      kind: 'episode',
      // Each turn has its own, which its rating alone takes back.
      fingerprint: fingerprintOf('confirmed', id),
      text: `Asked: ${question}\nThe answer then, which was marked good: ${start(data.result, LONGEST_CONCLUSION)}`,
      data: {},
      provenance: { ...origin, source: 'model' },
    });
  }
  const worked = data.calls.filter(({ tool, isError }) => !isError && isPlainName(tool));
  const tools = [...new Set(worked.map(({ tool }) => tool))].slice(0, MOST_STEPS);
  const procedure = {
    ...common,
    kind: 'procedure',
    fingerprint: fingerprintOf('confirmed', gist(question)),
    topic: question,
    status: 'pending',
    text: `These tools gave an answer that was marked good: ${tools.join(', then ')}.`,
    data: { tools },
    provenance: { ...origin, source: 'user' },
  } as const;
  if (tools.length > 1 && question && !(await writer.find(procedure)) && (await hasRoom(writer, 'owner')))
    await writer.put<'procedure'>(procedure);
}

/** A good turn becomes an episode, and its tools a procedure for review. A later `bad` takes back all but what was reviewed. */
export function giveFeedback(context: Context, id: string, feedback: 'good' | 'bad'): Promise<void> {
  return change(context, async (writer) => {
    parse(DATA.turn.shape.feedback.unwrap(), feedback, 'feedback');
    const reach = reachOf(context.scope, { kinds: ['turn'], bucket: 'owner' });
    const [turn] = await select<'turn'>(writer.db, reach, { id: parse(nameSchema, id, 'id') });
    if (!turn) throw noSuchMemory(id);
    await writer.amend<'turn'>(turn, { ...turn.data, feedback });
    if (feedback === turn.data.feedback) return;
    if (feedback === 'good') return learnFrom(writer, turn);
    const unreviewed = sql<boolean>`(kind = 'episode' or status = 'pending')`;
    const derived = turn.data.feedback ? await selectDerived(writer.db, context.scope.tenant, [id], unreviewed) : [];
    await writer.remove(derived.filter(({ provenance }) => provenance.derivedFrom[0] === id));
  });
}
