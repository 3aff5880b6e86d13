import { ExaError, type Invocation } from '@exaops/core';
import type { Viewer } from '../options.ts';
import type { DataOf, Gap, Reading } from '../spec/data.ts';
import type { DataKind, Widget } from '../spec/widget.ts';
import { gapsIn } from './gaps.ts';
import { invocationOf } from './invocation.ts';
import { refusesEmpty } from './mappings.ts';
import type { Row } from './paths.ts';
import { PROJECTORS } from './project.ts';
import type { Projection } from './projection.ts';
import { METRIC_READS, pointsOf, seriesOutputSchema } from './series.ts';
import { sharedRead } from './shared-read.ts';

type Drawn = Projection & { gaps: Gap[] };

/** Reads widgets' sources as one viewer, within one call. Widgets with the same source share one read. */
export class Reader {
  readonly viewer: Viewer;
  readonly since: string;
  readonly #now: () => number;
  readonly #reads = new Map<string, Promise<unknown>>();

  constructor(viewer: Viewer, since: string, now: () => number) {
    this.viewer = viewer;
    this.since = since;
    this.#now = now;
  }

  run(invocation: Invocation): Promise<Row> {
    const key = JSON.stringify(invocation);
    const read = this.#reads.get(key) ?? sharedRead(this.viewer, invocation);
    this.#reads.set(key, read);
    return read as Promise<Row>;
  }

  /** A source that fails gives a reading that says so, and leaves the other widgets be. */
  async read(widget: Widget): Promise<Reading> {
    const { executor, call } = this.viewer;
    const common = { widget: widget.id, at: new Date(this.#now()).toISOString() };
    let command: string | undefined;
    try {
      const invocation = invocationOf(widget, executor, this.since);
      command = executor.command(invocation);
      const drawn = widget.kind === 'action' ? await this.#button(invocation) : await this.#draw(widget, invocation);
      return { ...common, command, state: drawn.gaps.length > 0 ? 'partial' : 'complete', ...drawn };
    } catch (error) {
      if (!ExaError.isInstance(error) || call.signal.aborted) throw error;
      return { ...common, command, state: 'failed', error: error.toJSON() };
    }
  }

  async #button({ operation }: Invocation): Promise<Drawn> {
    const { executor, call } = this.viewer;
    if ((await executor.closedTo(call)).includes(operation))
      throw new ExaError({
        code: 'forbidden',
        message: `You may not run ${operation}.`,
        remedy: 'Ask someone who may.',
      });
    const { description, isBacked = true } = executor.operation(operation);
    if (!isBacked) throw notBacked(operation);
    return { data: { kind: 'action', description }, gaps: [] };
  }

  async #draw(widget: Widget, invocation: Invocation): Promise<Drawn> {
    const { operation } = invocation;
    const output = await this.run(invocation).catch((error): Row => {
      if (error.code === 'not_found' && refusesEmpty(operation)) return {};
      throw error;
    });
    const { call, executor } = this.viewer;
    const isReviewed = call.mayRead && executor.operation(operation).access?.reach === 'reviewed';
    const admitted = [...(isReviewed ? [{ reason: 'This covers only what you may read.' }] : []), ...gapsIn(output)];
    const material = { widget, operation, output, isPartial: admitted.length > 0 };
    const { gaps = [], ...projection } = PROJECTORS[widget.kind as DataKind](material);
    const drawn = { ...projection, gaps: [...admitted, ...gaps] };
    const hasHistory = widget.kind === 'stat' && METRIC_READS.includes(operation) && output.total === 1;
    return hasHistory ? this.#withHistory(drawn, invocation, widget.input?.since ?? this.since) : drawn;
  }

  async #withHistory(drawn: Drawn, { operation, input }: Invocation, since: unknown): Promise<Drawn> {
    try {
      const { series, range, total } = seriesOutputSchema.parse(
        await this.run({ operation, input: { ...input, since, limit: 1 } }),
      );
      const points = total === 1 && series[0] ? pointsOf(series[0], range) : undefined;
      return { ...drawn, data: { ...(drawn.data as DataOf<'stat'>), points } };
    } catch (error) {
      if (!ExaError.isInstance(error) || error.code === 'cancelled') throw error;
      return {
        ...drawn,
        gaps: [...drawn.gaps, { reason: `Its history was not read. ${error.message}`, remedy: error.remedy }],
      };
    }
  }
}

export const notBacked = (operation: string): ExaError =>
  new ExaError({
    code: 'not_configured',
    message: `The service behind ${operation} is not set up, or is closed to you.`,
    remedy: 'An admin can see which with `exa doctor`.',
  });
