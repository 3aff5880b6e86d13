import { type Call, ExaError, type Executor, groupBy } from '@exaops/core';
import type { MemoryRecord } from '@exaops/memory';
import type { Skills } from '../skills/create-skills.ts';
import { draftFrom, draftNameFor, type Mended } from '../skills/generate.ts';
import { parseSkill, toolsOf } from '../skills/skill.ts';
import { addVersion, isGenerated, type Version, versionsOf } from '../skills/versions.ts';
import type { Memories } from './create-memories.ts';
import { faultIn } from './incidents.ts';

type Lesson = MemoryRecord<'lesson'>;
export type HasPlanFor = (scanner: string, tenant: string) => Promise<boolean>;

interface Parts {
  memories: Memories;
  skills: Skills;
  executor: Executor;
  hasPlanFor?: HasPlanFor | undefined;
}

const MOST_LESSONS = 10_000;

function mendedBy({ id, topic, text, data, provenance }: Lesson, { operations }: Executor): Mended {
  const fault = faultIn(topic);
  const tools = [...(fault.kind === 'Model' ? ['diagnose'] : ['scan', 'why']), data.tool];
  return {
    source: { of: 'action', id: provenance.refs[0] ?? id },
    fault,
    title: fault.scanner.replaceAll('_', ' '),
    cause: text.split('\n')[0],
    fix: data.fix,
    steps: toolsOf({ tools, writes: true }, operations),
  };
}

/** A draft that no person has touched falls when a fix of its kind has failed, and none still stands. */
function hasFallen(draft: Version, lessons: readonly Lesson[]): boolean {
  if (!draft.files || draft.reviewer || !isGenerated(draft)) return false;
  const { tools } = parseSkill(draft.files);
  const alike = lessons.filter(({ data }) => tools.includes(data.tool));
  return alike.length > 0 && alike.every(({ status }) => status === 'retracted');
}

/** Drafts a skill for each fault that no plan is for and whose fix held, and withdraws the drafts of fixes that did not. */
export async function tendDrafts(
  { memories, skills, executor, hasPlanFor }: Parts,
  tenants: readonly string[],
  { principal, redact }: Call,
): Promise<Record<'drafted' | 'withdrawn', string[]>> {
  const done = { drafted: [] as string[], withdrawn: [] as string[] };
  const db = await skills.db();

  async function tend(tenant: string, scanner: string, lessons: readonly Lesson[]): Promise<void> {
    const name = draftNameFor(scanner);
    const last = (await versionsOf(db, tenant, name)).at(-1);
    if (last && hasFallen(last, lessons)) {
      await addVersion(db, { tenant, principal: last.author }, name, undefined, (earlier) => {
        if (earlier.at(-1)?.version === last.version && !earlier.at(-1)?.reviewer) return;
        throw new ExaError({ code: 'conflict', message: `${name} has just changed.`, remedy: 'Leave it.' });
      });
      return void done.withdrawn.push(name);
    }
    // What was known when a draft was deleted does not bring it back.
    const held = lessons.find(({ status, data }) => status === 'active' && data.verifiedAt > (last?.at ?? ''));
    if (!held || last?.files || (await hasPlanFor?.(scanner, tenant))) return;
    done.drafted.push(await draftFrom(skills, mendedBy(held, executor), { tenant, redact }));
  }

  for (const tenant of tenants) {
    const all = await memories.use({ tenant, principal }, (mine) =>
      mine.list({ kind: 'lesson', bucket: 'shared', limit: MOST_LESSONS }),
    );
    for (const [scanner, lessons] of groupBy(all as Lesson[], ({ topic }) => faultIn(topic).scanner)) {
      await tend(tenant, scanner, lessons).catch((error) => {
        // A person's skill has that name, or a person was quicker.
        if (!ExaError.isInstance(error) || error.code !== 'conflict') throw error;
      });
    }
  }
  return done;
}
