import { groupBy, type MayRead, once } from '@exaops/core';
import type { Kysely } from 'kysely';
import { BUILT_IN } from '../built-in.ts';
import { type Catalogue, createCatalogue } from './catalogue.ts';
import { type Loaded, loadEach, readSkills } from './folders.ts';
import { parseSkill, type SkillFiles } from './skill.ts';
import type { RoutingRow, SkillsDb } from './tables.ts';
import { type Asker, DAY_MS, learnFromLog, logTurn, type RoutedTurn } from './turn-log.ts';
import { isByModel, isGenerated, reviewedOf, type Version, versionsOf } from './versions.ts';

export interface SkillsOptions {
  /** A database with `agentMigrations`. */
  openDatabase(): Promise<Kysely<unknown>>;
  /** Holds more skills, a folder each, which are read once. */
  folder?: string | undefined;
  /** The principals who may change skills and correct routes. */
  admins: readonly string[];
  now?(): number;
}

export interface Skills {
  readonly admins: readonly string[];
  db(): Promise<SkillsDb>;
  /**
   * As the database has them now. The first call of each day also learns from the turns since the last.
   * A caller with a review gets none that Exa or a model drafted, since that may quote a case in any namespace.
   */
  current(tenant: string, mayRead?: MayRead): Promise<Catalogue>;
  log(asker: Asker, turn: RoutedTurn): Promise<void>;
  /** Does today's learning now. */
  learn(tenant: string): Promise<void>;
}

/** By its name, since an edit may drop `generatedFrom` and keep the quotation. A model's draft counts once it or a later version is reviewed. */
function mayQuote(history: readonly Version[]): boolean {
  const first = history.findIndex(isByModel);
  return history.some(isGenerated) || (first >= 0 && history.slice(first).some(({ reviewer }) => reviewer));
}

export function createSkills({ openDatabase, folder, admins, now = Date.now }: SkillsOptions): Skills {
  const db = async (): Promise<SkillsDb> => (await openDatabase()) as unknown as SkillsDb;
  const onDisk = once(() =>
    Promise.all([readSkills(BUILT_IN), folder ? readSkills(folder) : { skills: [], problems: [] }]),
  );
  const cache = new Map<string, { revision: number; catalogue(): Promise<Catalogue> }>();

  const rowOf = async (tenant: string): Promise<RoutingRow | undefined> =>
    (await db()).selectFrom('exa_routing').selectAll().where('tenant', '=', tenant).executeTakeFirst();

  async function load(tenant: string, row: RoutingRow | undefined, isLimited = false): Promise<Catalogue> {
    const [builtIn, own] = await onDisk();
    const versions = await versionsOf(await db(), tenant);
    const histories = [...groupBy(versions, ({ name }) => name).values()];
    const reviewed = reviewedOf(histories.filter((history) => !isLimited || !mayQuote(history)).flat());
    const shown = (loaded: Loaded): Loaded =>
      isLimited ? { ...loaded, skills: loaded.skills.filter(({ generatedFrom }) => !generatedFrom) } : loaded;
    const stored = await loadEach([...reviewed.keys()], (name) =>
      parseSkill(reviewed.get(name)?.files as SkillFiles, (file) => `The stored ${name}/${file}`),
    );
    const sources = [
      ['built-in', builtIn],
      ['folder', shown(own)],
      ['stored', shown(stored)],
    ] as const;
    return createCatalogue(sources, row?.state ? JSON.parse(row.state) : undefined);
  }

  /** A router of its own learns, since another process may win the race to store. */
  async function learn(tenant: string): Promise<void> {
    const row = await rowOf(tenant);
    if (row) await learnFromLog(await db(), row, (await load(tenant, row)).router(), now());
  }

  /** Read for every question, so it leaves out the state. */
  async function stampOf(tenant: string): Promise<Pick<RoutingRow, 'revision' | 'learnt_at'> | undefined> {
    const routing = (await db()).selectFrom('exa_routing').where('tenant', '=', tenant);
    return routing.select(['revision', 'learnt_at']).executeTakeFirst();
  }

  async function current(tenant: string, mayRead?: MayRead): Promise<Catalogue> {
    let stamp = await stampOf(tenant);
    if (stamp && now() - Date.parse(stamp.learnt_at) >= DAY_MS) {
      await learn(tenant);
      stamp = await stampOf(tenant);
    }
    const revision = stamp?.revision ?? 0;
    const isLimited = Boolean(mayRead);
    const key = JSON.stringify([tenant, isLimited]);
    const kept = cache.get(key);
    const entry =
      kept?.revision === revision
        ? kept
        : { revision, catalogue: once(async () => load(tenant, await rowOf(tenant), isLimited)) };
    cache.set(key, entry);
    return entry.catalogue();
  }

  return {
    admins,
    db,
    learn,
    current,
    log: async (asker, turn) => logTurn(await db(), asker, turn, new Date(now()).toISOString()),
  };
}
