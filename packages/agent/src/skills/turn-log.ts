import { randomUUID } from 'node:crypto';
import { createRouter, type Outcome, type Router, type RouterState } from '@exaops/router';
import { type RoutingRow, raiseRevision, type SkillsDb, type TurnRow } from './tables.ts';

export const DAY_MS = 86_400_000;
export const KEPT_DAYS = 90;
const MOST_CHARACTERS = 1000;
/** What one recomputation reads. The rest waits for the next. */
const MOST_TURNS = 10_000;

/** Where a question went, and what became of that. */
export interface RoutedTurn {
  /** Already redacted. */
  question: string;
  routed: string;
  reason: 'scored' | 'follow_up' | 'abstained' | 'pinned' | 'corrected' | 'confirmed';
  confidence: number;
  overriddenTo?: string | undefined;
  handedTo?: string | undefined;
  tools: string[];
}

export interface Asker {
  tenant: string;
  principal: string;
  session?: string | undefined;
}

/** A lesson holds the stems of a question, so it is stored with whose that was. */
type Lesson = RouterState['lessons'][number] & Partial<Pick<TurnRow, 'principal' | 'session'>>;

const withLessons = (state: RouterState, change: (lessons: Lesson[]) => Lesson[]): RouterState => ({
  ...state,
  lessons: change(state.lessons),
  waiting: { ...state.waiting, lessons: change(state.waiting.lessons) },
});

const isVouchedFor = (reason: string): boolean => reason === 'corrected' || reason === 'confirmed';
// PostgreSQL refuses a NUL.
const keptOf = (question: string): string => question.slice(0, MOST_CHARACTERS).replaceAll('\0', ' ');

/** Marks each new lesson with its asker. A blank router tells which stems a question leaves. */
function attributed(state: RouterState, turns: readonly TurnRow[]): RouterState {
  const askers = new Map<string | undefined, Array<Pick<TurnRow, 'principal' | 'session'>>>();
  for (const { question, reason, overridden_to, principal, session } of turns) {
    if (!overridden_to && !isVouchedFor(reason)) continue;
    const blank = createRouter({ skills: [{ name: 'any', description: 'any' }] });
    const stems = blank.learn([{ text: question ?? '', skill: 'any', confirmed: true }]).lessons[0]?.terms.join();
    askers.set(stems, [...(askers.get(stems) ?? []), { principal, session }]);
  }
  return withLessons(state, (lessons) =>
    lessons.map((lesson) =>
      'principal' in lesson ? lesson : { ...lesson, ...askers.get(lesson.terms.join())?.shift() },
    ),
  );
}

export async function logTurn(
  db: SkillsDb,
  { tenant, principal, session }: Asker,
  turn: RoutedTurn,
  at: string,
): Promise<void> {
  const { question, routed, reason, confidence, overriddenTo, handedTo, tools } = turn;
  await db
    .insertInto('exa_routing')
    .values({ tenant, revision: 0, learnt_at: at })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await db
    .insertInto('exa_routing_turns')
    .values({
      id: randomUUID(),
      tenant,
      principal,
      session,
      at,
      // A follow-up or a pinned question says nothing of where its words belong.
      question: reason === 'follow_up' || reason === 'pinned' ? '' : keptOf(question),
      routed,
      reason,
      confidence,
      overridden_to: overriddenTo,
      handed_to: handedTo,
      tools: JSON.stringify(tools),
    })
    .execute();
}

/** A good answer vouches for the route that its question took, at the next learning. A bad one takes that back until then. */
export async function rateRoute(
  db: SkillsDb,
  { tenant, principal, session }: Asker,
  { question: asked, routed }: { question: string; routed: string | undefined },
  isGood: boolean,
): Promise<void> {
  const question = keptOf(asked);
  const row = db
    .selectFrom('exa_routing_turns')
    .select('id')
    .where((eb) => eb.and({ tenant, principal, session, routed, overridden_to: null, handed_to: null }))
    .where('reason', '=', isGood ? 'scored' : 'confirmed')
    // A learning since the answer has emptied its question.
    .where((eb) => eb('question', '=', question).or('question', 'is', null))
    .orderBy('at', 'desc')
    .limit(1);
  const rated = isGood ? { reason: 'confirmed', question } : { reason: 'scored' };
  await db.updateTable('exa_routing_turns').set(rated).where('id', 'in', row).execute();
}

/** Teaches `router` the turns that are new, and stores its state, unless another process has changed it since `row`. */
export async function learnFromLog(
  db: SkillsDb,
  { tenant, revision }: RoutingRow,
  router: Router,
  now: number,
): Promise<void> {
  const turns = await db
    .selectFrom('exa_routing_turns')
    .selectAll()
    .where('tenant', '=', tenant)
    .where('question', 'is not', null)
    .orderBy('at')
    .limit(MOST_TURNS)
    .execute();
  const state = router.learn(
    turns.map(
      ({ question, routed, reason, overridden_to: overriddenTo, tools }): Outcome => ({
        text: question ?? '',
        skill: overriddenTo ?? routed,
        correctedFrom: overriddenTo ? routed : undefined,
        confirmed: isVouchedFor(reason),
        tools: JSON.parse(tools),
      }),
    ),
  );
  await db.transaction().execute(async (transaction) => {
    const { numUpdatedRows } = await transaction
      .updateTable('exa_routing')
      .set({
        revision: revision + 1,
        state: JSON.stringify(attributed(state, turns)),
        learnt_at: new Date(now).toISOString(),
      })
      .where((eb) => eb.and({ tenant, revision }))
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n || turns.length === 0) return;
    await transaction
      .updateTable('exa_routing_turns')
      .set({ question: null })
      .where(
        'id',
        'in',
        turns.map(({ id }) => id),
      )
      .execute();
    await transaction
      .deleteFrom('exa_routing_turns')
      .where('tenant', '=', tenant)
      .where('at', '<', new Date(now - KEPT_DAYS * DAY_MS).toISOString())
      .execute();
  });
}

/** Deletes the turns of one principal, or of one of their sessions, and the lessons that the router drew from them. */
export function eraseTurns(db: SkillsDb, { tenant, principal, session }: Asker): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await raiseRevision(transaction, tenant, new Date().toISOString());
    await transaction
      .deleteFrom('exa_routing_turns')
      .where((eb) => eb.and({ tenant, principal, session }))
      .execute();
    // These could be anyone's.
    await transaction
      .updateTable('exa_routing_turns')
      .set({ question: null })
      .where((eb) => eb.and({ tenant, principal: null }))
      .execute();
    const { state } = await transaction
      .selectFrom('exa_routing')
      .select('state')
      .where('tenant', '=', tenant)
      .executeTakeFirstOrThrow();
    if (!state) return;
    const isTheirs = (lesson: Lesson): boolean =>
      lesson.principal === principal && (!session || lesson.session === session);
    const left = withLessons(JSON.parse(state), (lessons) => lessons.filter((lesson) => !isTheirs(lesson)));
    await transaction
      .updateTable('exa_routing')
      .set({ state: JSON.stringify(left) })
      .where('tenant', '=', tenant)
      .execute();
  });
}

export function forgetLearning(db: SkillsDb, tenant: string): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await raiseRevision(transaction, tenant, new Date().toISOString());
    await transaction.updateTable('exa_routing').set({ state: null }).where('tenant', '=', tenant).execute();
    await transaction.updateTable('exa_routing_turns').set({ question: null }).where('tenant', '=', tenant).execute();
  });
}
