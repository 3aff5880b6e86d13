import { didYouMean, ExaError, once } from '@exaops/core';
import { builtInView } from './built-in-views.ts';
import type { Viewer, ViewsOptions } from './options.ts';
import { builtInId, builtInOf } from './spec/built-in-id.ts';
import { VIEW_LIMITS, type View, type ViewSpec, type ViewSummary } from './spec/view.ts';
import { Shelf } from './store/shelf.ts';
import type { VersionRow, ViewRow, ViewsDb } from './store/tables.ts';

export const specIn = ({ spec }: VersionRow): ViewSpec => JSON.parse(spec);

/** Finds the view that a caller names, if it is theirs to see. */
export class Finder {
  readonly shelf: () => Promise<Shelf>;
  readonly #options: ViewsOptions;
  readonly #viewer: Viewer;

  constructor(options: ViewsOptions, viewer: Viewer) {
    this.#options = options;
    this.#viewer = viewer;
    this.shelf = once(
      async () => new Shelf((await options.openDatabase()) as unknown as ViewsDb, viewer.call, options.now ?? Date.now),
    );
  }

  /** Someone else's view is known to a caller only by its link. */
  summaryOf({ id, title, version, owner, link, link_version, saved_at: savedAt }: ViewRow): ViewSummary {
    const common = { title, version, owner, savedAt };
    if (owner === this.#viewer.call.principal)
      return { ...common, id, access: 'own', link: link ?? undefined, linkVersion: link_version ?? undefined };
    return { ...common, id: link as string, access: 'shared' };
  }

  async #row(name: string): Promise<ViewRow> {
    const shelf = await this.shelf();
    const found = await shelf.find(name);
    if (found) return found;
    const own = await shelf.own();
    const titled = own.filter(({ title }) => title.toLowerCase() === name.toLowerCase());
    if (titled.length === 1) return titled[0] as ViewRow;
    if (titled.length > 1) {
      const remedy = `Use an id: ${titled.map(({ id }) => id).join(', ')}.`;
      throw new ExaError({ code: 'conflict', message: `${titled.length} of your views have that title.`, remedy });
    }
    const list = this.#viewer.call.command({ operation: 'views_list', input: {} });
    const listing = this.#viewer.call.origin === 'http' ? '' : ` List yours with: ${list}`;
    throw new ExaError({
      code: 'not_found',
      message: `You have no view ${JSON.stringify(name)}, and none is shared by that link.`,
      remedy: didYouMean(
        name,
        own.flatMap(({ id, title }) => [id, title]),
        `Someone else's opens only by its share link, which its owner can give you.${listing}`,
      ),
    });
  }

  async own(name: string): Promise<ViewRow> {
    const row = builtInOf(name) ? undefined : await this.#row(name);
    if (row?.owner === this.#viewer.call.principal) return row;
    const clone = this.#viewer.call.command({ operation: 'views_clone', input: { view: name } });
    throw new ExaError({
      code: 'forbidden',
      message: `That view ${row ? `belongs to ${row.owner}` : 'is built in'}, so you can only read it.`,
      remedy: `Make a copy of your own with \`${clone}\`.`,
    });
  }

  async version(row: ViewRow, version: number): Promise<VersionRow> {
    const found = await (await this.shelf()).version(row, version);
    if (found) return found;
    const oldest = Math.max(1, row.version - VIEW_LIMITS.versions + 1);
    const remedy = `Its versions are ${oldest} to ${row.version}.`;
    throw new ExaError({ code: 'not_found', message: `The view has no version ${version}.`, remedy });
  }

  /** A link gives only its own version: an earlier may hold what its owner took out, and a later what a model put in. */
  async viewOf(row: ViewRow, asked?: number): Promise<View> {
    const summary = this.summaryOf(row);
    const isOwn = summary.access === 'own';
    const latest = isOwn ? row.version : (row.link_version as number);
    const stored = await this.version(row, (isOwn && asked) || latest);
    const { version, saved_at: savedAt, undoes_to: earlier } = stored;
    const canUndo = isOwn && version === row.version && (earlier ?? -Infinity) > version - VIEW_LIMITS.versions;
    return { ...summary, ...specIn(stored), version, savedAt, latest, canUndo, omitted: [] };
  }

  async open(name: string, version?: number): Promise<View> {
    const subject = builtInOf(name);
    if (!subject) return this.viewOf(await this.#row(name), version);
    const built = builtInView(subject, this.#viewer.executor, this.#options);
    return { id: builtInId(subject), access: 'built-in', version: 1, latest: 1, canUndo: false, ...built };
  }
}
