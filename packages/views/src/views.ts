import type { actionSchema } from '@exaops/core';
import { count, didYouMean, ExaError, lackOfConsent } from '@exaops/core';
import type { z } from 'zod';
import { catalogueOf } from './catalogue.ts';
import { added, type Changes, changedSources, removed, settled, updated, widgetNamed } from './edits.ts';
import { Finder, specIn } from './finder.ts';
import { consent, type DraftFields } from './operations/fields.ts';
import type { Viewer, ViewsOptions } from './options.ts';
import { invalid } from './refuse.ts';
import { checkWidgets } from './sources/check.ts';
import { invocationOf } from './sources/invocation.ts';
import { Reader } from './sources/reader.ts';
import type { Catalogue, Preset } from './spec/component.ts';
import type { Reading } from './spec/data.ts';
import type { View, ViewRef, ViewSpec, ViewSummary, ViewVersion } from './spec/view.ts';
import { inReadingOrder, isContainer, type Widget } from './spec/widget.ts';
import type { Revision } from './store/shelf.ts';
import type { VersionRow, ViewRow } from './store/tables.ts';

/** For an edit that names no version, and so may be made again on top of one that was quicker. */
const ATTEMPTS = 10;

interface Named {
  view: string;
  version?: number | undefined;
}
interface Saved {
  view: View;
  warnings: string[];
}
type Maybe<Fields> = { [Field in keyof Fields]?: Fields[Field] | undefined };

const changedSince = (seen: number, latest: number): ExaError =>
  new ExaError({
    code: 'conflict',
    message: `The view is at version ${latest}, and you saw version ${seen}.`,
    remedy: 'Open it again, and repeat this if you still want it.',
  });

/** What one caller can do with views. Each method takes the input of an operation, and gives its output. */
export class Views {
  readonly #options: ViewsOptions;
  readonly #viewer: Viewer;
  readonly #finder: Finder;

  constructor(options: ViewsOptions, viewer: Viewer) {
    this.#options = options;
    this.#viewer = viewer;
    this.#finder = new Finder(options, viewer);
  }

  #reader(since: string): Reader {
    return new Reader(this.#viewer, since, this.#options.now ?? Date.now);
  }

  async #presets(): Promise<Preset[]> {
    return (await this.#options.presets?.(this.#viewer.call)) ?? [];
  }

  async list(_input: unknown): Promise<{ views: ViewSummary[] }> {
    return { views: (await (await this.#finder.shelf()).own()).map((row) => this.#finder.summaryOf(row)) };
  }

  async get({ view, version }: Named): Promise<{ view: View }> {
    return { view: await this.#finder.open(view, version) };
  }

  async show(
    input: Named & Maybe<{ since: string; widget: string }>,
  ): Promise<{ view: View; since: string; readings: Reading[] }> {
    const { view } = await this.get(input);
    const only = input.widget ? widgetNamed(view.widgets, input.widget) : undefined;
    const wanted = only ? [only, ...inReadingOrder(view.widgets, only.id)] : view.widgets;
    const reader = this.#reader(input.since ?? view.since);
    const readings = await Promise.all(
      wanted.filter((widget) => !isContainer(widget)).map((widget) => reader.read(widget)),
    );
    return { view, since: reader.since, readings };
  }

  async data(
    input: Named & { widget: string; since?: string | undefined },
  ): Promise<{ view: ViewRef; reading: Reading }> {
    const { view } = await this.get(input);
    const widget = widgetNamed(view.widgets, input.widget);
    if (isContainer(widget)) throw invalid(`${widget.id} has no data of its own.`, 'Name a widget that it holds.');
    return { view, reading: await this.#reader(input.since ?? view.since).read(widget) };
  }

  async press(input: {
    view: string;
    widget: string;
    version: number;
  }): Promise<{ action: z.output<typeof actionSchema> }> {
    const view = await this.#finder.open(input.view);
    if (view.version !== input.version) throw changedSince(input.version, view.version);
    const widget = widgetNamed(view.widgets, input.widget);
    if (widget.kind !== 'action')
      throw invalid(`${widget.id} is a ${widget.kind}, and no button.`, 'Name a widget of the kind action.');
    const { executor, call } = this.#viewer;
    const { principal, tenant, origin, signal, idempotencyKey } = call;
    const options = { principal, tenant, origin, signal, idempotencyKey, via: 'view', onEvent: call.report };
    return (await executor.run(invocationOf(widget, executor, view.since), options)) as {
      action: z.output<typeof actionSchema>;
    };
  }

  async components(_input: unknown): Promise<Catalogue> {
    return catalogueOf(await this.#presets(), this.#viewer);
  }

  async #create(spec: ViewSpec, change: string, warnings: string[]): Promise<Saved> {
    const shelf = await this.#finder.shelf();
    const twin = (await shelf.own()).find(({ title }) => title.toLowerCase() === spec.title.toLowerCase());
    const row = await shelf.create({ spec, change });
    const shared = twin ? [`Your view ${twin.id} has that title too, so name each by its id, or rename one.`] : [];
    return { view: await this.#finder.viewOf(row), warnings: [...shared, ...warnings] };
  }

  /** A credential would be stored exact and shown masked, so a button would not do what it says. */
  #settled(spec: ViewSpec): ViewSpec {
    const ready = settled(spec);
    if (JSON.stringify(this.#viewer.executor.redactor.value(ready)) === JSON.stringify(ready)) return ready;
    throw invalid('That holds what looks like a credential, which a view does not store.', 'Leave it out.');
  }

  async create({
    title,
    since,
    widgets = [],
  }: {
    title: string;
    since: string;
    widgets?: DraftFields[] | undefined;
  }): Promise<Saved> {
    const spec = this.#settled({
      title,
      since,
      widgets: widgets.reduce<Widget[]>((all, draft) => added(all, draft), []),
    });
    return this.#create(spec, 'Created', await checkWidgets(spec.widgets, this.#reader(since)));
  }

  async clone(input: { view: string; title?: string | undefined }): Promise<Saved> {
    const { title: original, since, widgets } = await this.#finder.open(input.view);
    const { title = `${original.slice(0, 110).toWellFormed()} (copy)` } = input;
    return this.#create(this.#settled({ title, since, widgets }), `Cloned from ${original}`, []);
  }

  /** Saves what `revise` makes of the newest version. Sources that an earlier version had are not checked again. */
  async #revise(
    { view, version: seen }: Named,
    revise: (spec: ViewSpec, row: ViewRow, stored: VersionRow) => Promise<Revision & { isKnown?: boolean }>,
  ): Promise<Saved> {
    for (let attempt = 1; ; attempt += 1) {
      const row = await this.#finder.own(view);
      if (seen !== undefined && seen !== row.version) throw changedSince(seen, row.version);
      const stored = await this.#finder.version(row, row.version);
      const before = specIn(stored);
      const { isKnown, ...revision } = await revise(before, row, stored);
      const spec = this.#settled(revision.spec);
      if (!isKnown && JSON.stringify(spec) === stored.spec)
        return { view: await this.#finder.viewOf(row), warnings: ['Nothing changed: it was like that already.'] };
      const unchecked = isKnown ? [] : changedSources(before.widgets, spec.widgets);
      const warnings = await checkWidgets(unchecked, this.#reader(spec.since));
      const saved = await (await this.#finder.shelf()).append(row, { ...revision, spec });
      if (saved) return { view: await this.#finder.viewOf(saved), warnings };
      if (attempt === ATTEMPTS) throw changedSince(row.version, row.version + 1);
    }
  }

  async #draftOf(fields: Changes, preset: string | undefined): Promise<DraftFields> {
    const presets = preset ? await this.#presets() : [];
    const base = presets.find(({ name }) => name === preset)?.widget;
    if (preset && !base) {
      const remedy = didYouMean(
        preset,
        presets.map(({ name }) => name),
        'views_components lists them.',
      );
      throw new ExaError({ code: 'not_found', message: `There is no preset ${JSON.stringify(preset)}.`, remedy });
    }
    const { kind, title, ...rest } = {
      ...base,
      ...fields,
      ...(base?.input && { input: { ...base.input, ...fields.input } }),
    };
    if (kind && title) return { kind, title, ...rest };
    throw invalid(`${kind ? 'title' : 'kind'} is missing.`, 'Give a kind and a title, or a preset.');
  }

  async add({
    view,
    version,
    preset,
    position,
    ...fields
  }: Named & Changes & Maybe<{ preset: string; position: number }>): Promise<Saved> {
    const draft = await this.#draftOf(fields, preset);
    return this.#revise({ view, version }, async (spec) => ({
      spec: { ...spec, widgets: added(spec.widgets, draft, position) },
      change: `Added ${draft.title}`,
    }));
  }

  update(input: Named & Changes & { widget: string } & Maybe<{ position: number; clear: string }>): Promise<Saved> {
    const { view, version, widget: name, position, clear, ...changes } = input;
    return this.#revise({ view, version }, async (spec) => {
      const widget = widgetNamed(spec.widgets, name);
      const fields = [...Object.keys(changes), ...(position ? ['position'] : []), ...(clear ? [clear] : [])];
      return {
        spec: { ...spec, widgets: updated(spec.widgets, widget, changes, { position, clear }) },
        change: `Changed ${widget.title}: ${fields.join(', ')}`,
      };
    });
  }

  remove(input: Named & { widget: string }): Promise<Saved> {
    return this.#revise(input, async (spec) => {
      const widget = widgetNamed(spec.widgets, input.widget);
      return { spec: { ...spec, widgets: removed(spec.widgets, widget) }, change: `Removed ${widget.title}` };
    });
  }

  edit(input: Named & Maybe<{ title: string; since: string }>): Promise<Saved> {
    return this.#revise(input, async (spec) => {
      const { title = spec.title, since = spec.since } = input;
      const change = [
        title !== spec.title && `Renamed to ${title}`,
        since !== spec.since && `Set to the last ${since}`,
      ];
      return { spec: { ...spec, title, since }, change: change.filter(Boolean).join('. ') };
    });
  }

  undo(input: Named): Promise<Saved> {
    return this.#revise(input, async (_spec, row, { undoes_to: earlier }) => {
      if (earlier === null)
        throw new ExaError({
          code: 'conflict',
          message: 'The view has no edit left to undo.',
          remedy: 'Restore a version instead.',
        });
      const target = await this.#finder.version(row, earlier);
      return {
        spec: specIn(target),
        change: `Undone, back to version ${earlier}`,
        undoesTo: target.undoes_to,
        isKnown: true,
      };
    });
  }

  restore(input: Named & { to: number }): Promise<Saved> {
    return this.#revise(input, async (_spec, row) => ({
      spec: specIn(await this.#finder.version(row, input.to)),
      change: `Restored version ${input.to}`,
      isKnown: true,
    }));
  }

  async versions({ view }: Named): Promise<{ view: ViewRef; versions: ViewVersion[] }> {
    const row = await this.#finder.own(view);
    const stored = await (await this.#finder.shelf()).versions(row);
    const versions = stored.map(({ version, change, by_model, saved_at }) => ({
      version,
      change,
      byModel: by_model === 1,
      savedAt: saved_at,
    }));
    return { view: this.#finder.summaryOf(row), versions };
  }

  async share({ view, version: seen }: Named): Promise<{ view: View }> {
    const row = await this.#finder.own(view);
    if (seen !== undefined && seen !== row.version) throw changedSince(seen, row.version);
    const shared = await (await this.#finder.shelf()).share(row);
    if (!shared) throw changedSince(row.version, row.version + 1);
    return { view: await this.#finder.viewOf(shared) };
  }

  async unshare({ view }: Named): Promise<{ view: View }> {
    const row = await this.#finder.own(view);
    await (await this.#finder.shelf()).unshare(row);
    return this.get({ view: row.id });
  }

  async delete({ view, confirm }: { view: string; confirm?: string | undefined }): Promise<{ deleted: ViewRef }> {
    const row = await this.#finder.own(view);
    const shelf = await this.#finder.shelf();
    if (!confirm) {
      const loss = `You would lose ${row.title}, with ${count((await shelf.versions(row)).length, 'version')}.`;
      throw lackOfConsent(consent, this.#viewer.call.origin, loss);
    }
    await shelf.delete(row);
    return { deleted: this.#finder.summaryOf(row) };
  }
}
