import { plainStyle } from '@exaops/core';
import { databases } from '@exaops/lab';
import { openStore } from '@exaops/store';
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { viewsMigrations } from '../src/index.ts';
import { VIEW_LIMITS } from '../src/spec/index.ts';
import { widget, worldOn } from './world.ts';

for (const kind of databases()) {
  describe.skipIf(kind.skip)(`on ${kind.name}`, () => {
    let server, store, world, view;
    const edit = async (operation, input, options) =>
      (await world.run(`views_${operation}`, { view, ...input }, options)).view;
    const idsOf = ({ widgets }) => widgets.map(({ id }) => id).join(' ');
    const BEN = { principal: 'ben' };
    const MODEL = { origin: 'model' };

    beforeAll(async () => {
      server = await kind.start();
      store = await openStore({ location: await server.create(), migrations: [viewsMigrations] });
    });
    afterAll(() => store.close().then(server.stop));
    beforeEach(async () => {
      world = worldOn(async () => store.db);
      await store.db.deleteFrom('exa_views').execute();
      view = (await world.run('views_create', { title: 'Queues', widgets: [widget('A'), widget('B')] })).view.id;
    });

    it('warns of a title that is taken', async () => {
      expect((await world.run('views_create', { title: 'queues' })).warnings).toEqual([expect.stringContaining(view)]);
    });

    it('fails, and says so once, when no widget can be read', async () => {
      const { present, failed } = world.executor.operation('views_show');
      expect(failed(await world.run('views_show', { view }))).toBe(false);
      world.queues = undefined;
      const shown = await world.run('views_show', { view });
      expect([failed(shown), present(shown, plainStyle(String)).match(/broker is down/g).length]).toEqual([true, 1]);
    });

    it('edits by id, number or title, and keeps ids through a rename and a move', async () => {
      expect(idsOf(await edit('add', { ...widget('A'), position: 1 }))).toBe('a-2 a b');
      expect((await edit('update', { widget: 2, width: 8, title: 'Depth' })).widgets[1]).toMatchObject({
        id: 'a',
        width: 8,
      });
      await edit('add', { kind: 'section', title: 'More', position: 1 });
      expect(idsOf(await edit('update', { widget: 'depth', parent: 'More' }))).toBe('more a a-2 b');
      expect(idsOf(await edit('update', { widget: 'b', position: 1 }))).toBe('b more a a-2');
      expect(await edit('remove', { widget: 'more' })).toMatchObject({
        version: 7,
        widgets: [{ id: 'b' }, { id: 'a-2' }],
      });
    });

    it('undoes edit after edit, and restores any version without losing one', async () => {
      await edit('remove', { widget: 'a' }, { origin: 'model' });
      await edit('edit', { title: 'Mail', since: '6h' });
      expect(await edit('undo')).toMatchObject({ title: 'Queues', since: '1h', widgets: [{ id: 'b' }], canUndo: true });
      expect(await edit('undo')).toMatchObject({ version: 5, widgets: [{ id: 'a' }, { id: 'b' }], canUndo: false });
      await expect(edit('undo')).rejects.toMatchObject({ code: 'conflict' });
      expect(await edit('restore', { to: 3 })).toMatchObject({ version: 6, title: 'Mail' });
      expect(idsOf(await edit('undo'))).toBe('a b');
      expect(await edit('get', { version: 2 })).toMatchObject({ version: 2, latest: 7, widgets: [{ id: 'b' }] });
      const { versions } = await world.run('views_versions', { view });
      expect(versions.filter(({ byModel }) => byModel)).toMatchObject([{ version: 2, change: 'Removed A' }]);
    });

    it('lets one of two edits of a version win, and applies both if they name none', async () => {
      const rivals = await Promise.allSettled(['C', 'D'].map((title) => edit('add', { ...widget(title), version: 1 })));
      expect(rivals.map(({ reason }) => reason?.code ?? 'saved').sort()).toEqual(['conflict', 'saved']);
      await Promise.all(['E', 'F', 'G', 'H'].map((title) => edit('add', widget(title))));
      const after = await edit('get');
      expect([after.version, after.widgets.length]).toEqual([6, 7]);
    });

    it('shares only by a link, within the tenant, to read, until it is revoked', async () => {
      await expect(edit('get', {}, BEN)).rejects.toMatchObject({ code: 'not_found' });
      await edit('remove', { widget: 'b' });
      const { link } = await edit('share');
      expect((await edit('share')).link).toBe(link);
      const shared = await edit('get', { view: link, version: 1 }, BEN);
      expect(shared).toMatchObject({ id: link, access: 'shared', owner: 'ana', version: 2, widgets: [{ id: 'a' }] });
      expect(JSON.stringify(shared)).not.toContain(view);
      for (const operation of ['undo', 'edit', 'unshare', 'versions', 'delete'])
        await expect(edit(operation, { view: link }, BEN)).rejects.toMatchObject({ code: 'forbidden' });
      for (const principal of ['ana', 'ben'])
        await expect(edit('get', { view: link }, { principal, tenant: 'blue' })).rejects.toMatchObject({
          code: 'not_found',
        });
      expect(await edit('clone', { view: link }, BEN)).toMatchObject({
        owner: 'ben',
        access: 'own',
        version: 1,
        link: undefined,
      });

      await edit('unshare');
      expect((await edit('share')).link).not.toBe(link);
      await expect(edit('get', { view: link }, BEN)).rejects.toMatchObject({ code: 'not_found' });
    });

    it("keeps a model's edits from a link until its owner shares again", async () => {
      const { link } = await edit('share');
      const seen = () => edit('get', { view: link }, BEN);
      await edit('remove', { widget: 'b' });
      expect(await seen()).toMatchObject({ version: 2, widgets: [{ id: 'a' }] });

      expect(await edit('edit', { title: 'From a log' }, MODEL)).toMatchObject({ version: 3, linkVersion: 2 });
      // This one holds the model's edit too.
      await edit('update', { widget: 'a', width: 4 });
      for (const operation of ['get', 'show', 'clone'])
        expect(
          JSON.stringify(await edit(operation, { view: link, ...(operation !== 'clone' && { version: 3 }) }, BEN)),
        ).not.toContain('From a log');
      expect(await seen()).toMatchObject({ title: 'Queues', version: 2, latest: 2 });

      await expect(edit('share', { version: 3 })).rejects.toMatchObject({ code: 'conflict' });
      expect(await edit('share', { version: 4 })).toMatchObject({ link, linkVersion: 4 });
      expect((await seen()).title).toBe('From a log');

      await edit('remove', { widget: 'a' }, MODEL);
      expect(await edit('undo')).toMatchObject({ version: 6, linkVersion: 6 });
      for (let at = 0; at <= VIEW_LIMITS.versions; at += 1) await edit('edit', { title: `Take ${at}` }, MODEL);
      expect(await seen()).toMatchObject({ title: 'From a log', version: 6 });
    });

    it('shares a read that is under way among the widgets of one viewer, until the last has left', async () => {
      const { link } = await edit('share');
      let release;
      Object.assign(world, { reads: [], looks: 0 });
      world.held = new Promise((resolve) => (release = resolve));
      const [first, second, bens] = [1, 2, 3].map(() => new AbortController());
      const read = (name, { signal }, options) =>
        world.run(
          'views_data',
          { view: 'Queues', widget: name, ...(options && { view: link }) },
          { signal, ...options },
        );
      const left = read('a', first).catch(() => {});
      await vi.waitFor(() => expect(world.reads).toHaveLength(1));
      const stays = read('b', second);
      await vi.waitFor(() => expect(world.looks).toBe(2));
      const other = read('a', bens, BEN).catch(() => {});
      await vi.waitFor(() => expect(world.reads).toHaveLength(2));
      first.abort();
      bens.abort();
      expect(world.reads.map(({ aborted }) => aborted)).toEqual([false, true]);
      release();
      expect((await Promise.all([stays, left, other]))[0].reading.state).toBe('complete');
      await read('b', second);
      expect(world.reads).toHaveLength(3);
    });

    it('leaves sharing and deleting to a person, who must mean it', async () => {
      for (const operation of ['share', 'delete'])
        await expect(edit(operation, {}, { origin: 'model' })).rejects.toMatchObject({ code: 'forbidden' });
      await expect(edit('delete')).rejects.toMatchObject({ lacks: 'confirm' });
      await edit('delete', { confirm: 'delete' });
      await expect(edit('get')).rejects.toMatchObject({ code: 'not_found' });
      expect(await store.db.selectFrom('exa_view_versions').selectAll().where('view', '=', view).execute()).toEqual([]);
    });

    it('keeps the newest versions only', async () => {
      for (let at = 0; at < VIEW_LIMITS.versions; at += 1) await edit('edit', { title: `Take ${at}` });
      expect((await world.run('views_versions', { view })).versions.at(-1).version).toBe(2);
      await expect(edit('restore', { to: 1 })).rejects.toMatchObject({ remedy: 'Its versions are 2 to 31.' });
    });

    it('lays out a view while its source is down, and takes no new source then', async () => {
      world.queues = undefined;
      expect((await edit('update', { widget: 'a', width: 4 })).version).toBe(2);
      await expect(edit('add', widget('C'))).rejects.toThrow('The broker is down.');
    });

    it.each([
      ['data', [widget('A', { data: [1] })], /widget 1: .*"data".*Its fields are kind/],
      ['a nested input', [widget('A', { input: { limit: [1] } })], /widget 1, input: expected text/],
      ['a kind', [widget('A'), widget('B', { kind: 'pie' })], /widget 2, kind: .*"bar_list"/],
      ['a read', [widget('A', { operation: 'queue' })], /Did you mean queues\?/],
      ['a read for people', [widget('A', { operation: 'payroll' })], /payroll is not a read that a widget may use/],
      ['a read that costs', [widget('A', { operation: 'probe' })], /probe sends traffic or may cost/],
      ['a view in a view', [widget('A', { operation: 'views_show' })], /views_show is not a read/],
      ['an input', [widget('A', { input: { limt: 1 } })], /Did you mean limit\?/],
      [
        'two paths',
        [widget('A', { columns: 'name,dept' }), widget('B', { rows: 'items' })],
        /"A".*mean depth.*\n.*"B".*queues/,
      ],
      ['a bar of text', [widget('A', { kind: 'bar_list', value: 'state' })], /state is no number. Set value to depth/],
      ['a stat of a list row', [widget('A', { kind: 'stat', value: 'queues.depth' })], /That is a list/],
      ['a chart of a list', [widget('A', { kind: 'time_series' })], /cannot draw queues/],
      ['a parent', [widget('A'), widget('B', { parent: 'A' })], /is no section or tabs/],
      [
        'nesting',
        ['a', 'b', 'c', 'd'].map((title, at, all) => ({ kind: 'section', title, parent: all[at - 1] })),
        /more than 2/,
      ],
      ['size', Array.from({ length: 41 }, () => widget('A')), /40 items/],
      ['a title', [widget('A\0')], /one line of plain text/],
      ['a credential', [widget('postgres://ana:hunter2hunter2@db/shop')], /credential/],
      ['YAML', '- {kind: table', /not valid YAML/],
    ])('refuses %s, and says how to mend it', async (_what, widgets, message) => {
      const before = await world.run('views_list');
      await expect(world.run('views_create', { title: 'Bad', widgets })).rejects.toThrow(message);
      expect(await world.run('views_list')).toEqual(before);
    });

    it('takes widgets as a small model sends them', async () => {
      const widgets = JSON.stringify([widget('A', { input: '{"limit": "5"}', query: '', unit: null })]);
      const { view: made } = await world.run('views_create', { title: 'Loose', widgets });
      expect(made.widgets).toEqual([{ id: 'a', width: 12, ...widget('A'), input: { limit: '5' } }]);
    });

    async function readingOf(more, queues) {
      await edit('add', widget('C', more));
      world.queues = queues;
      return (await world.run('views_data', { view, widget: 'c' })).reading;
    }

    it('draws a read that it does not know, by its paths or without', async () => {
      const queues = [
        { name: 'mail', state: 'ok', depth: 3, labels: { 'example.com/team': 'post' } },
        { name: 'jobs', state: 'failed' },
      ];
      expect(await readingOf({ columns: 'name,Team=labels.example.com/team' }, { queues, total: 9 })).toMatchObject({
        state: 'complete',
        command: 'exa queues',
        truncated: { shown: 2, total: 9 },
        data: {
          columns: [{ title: 'Name' }, { title: 'Team' }],
          rows: [
            { cells: ['mail', 'post'], health: 'ok' },
            { cells: ['jobs', null], health: 'critical' },
          ],
        },
      });
      await edit('update', { widget: 'c', kind: 'bar_list', value: 'depth', warning: 5, critical: 3 });
      expect((await world.run('views_data', { view, widget: 'c' })).reading.data.bars).toEqual([
        { label: 'mail', value: 3, health: 'critical' },
        { label: 'jobs', value: null, health: 'unknown' },
      ]);
    });

    it.each([
      ['all of it', { queues: [] }, { state: 'complete', data: { value: 0, health: 'ok' } }],
      [
        'a gap',
        { queues: [], gaps: [{ reason: 'One broker is down.' }] },
        { state: 'partial', data: { health: 'unknown' } },
      ],
      [
        'a first page',
        { queues: [{ name: 'a', state: 'ok' }], more: true },
        { state: 'partial', data: { value: '1+', health: 'unknown' } },
      ],
      ['a failure', undefined, { state: 'failed', error: { code: 'unavailable', remedy: 'Start it.' } }],
    ])('calls a count healthy only if it saw everything: %s', async (_what, queues, reading) => {
      expect(await readingOf({ kind: 'stat', warning: 5 }, queues)).toMatchObject(reading);
      await edit('update', { widget: 'c', value: 'queues' }).catch((error) =>
        expect(queues ?? error.message).toMatch(/is down/),
      );
      expect((await world.run('views_data', { view, widget: 'c' })).reading).toMatchObject(reading);
    });

    it.each([
      ['Bound Bound', 'ok'],
      ['Bound Lost', 'critical'],
      ['kept exceeded', 'critical'],
      ['ok wobbly', 'unknown'],
      ['wobbly wobbly', undefined],
    ])('judges a count of rows that are %s as %s', async (states, health) => {
      const queues = states.split(' ').map((state) => ({ name: 'a', state }));
      expect((await readingOf({ kind: 'stat' }, { queues })).data.health).toBe(health);
    });
  });
}
