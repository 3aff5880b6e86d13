import { ExaError, type Invocation } from '@exaops/core';
import type { Viewer } from '../options.ts';
import type { DataOf, Reading } from '../spec/data.ts';
import type { DataKind, Widget } from '../spec/widget.ts';
import { gapsIn } from './gaps.ts';
import { invocationOf } from './invocation.ts';
import { mappingsOf } from './mappings.ts';
import type { Row } from './paths.ts';
import { PROJECTORS } from './project.ts';
import { METRIC_READS, pointsOf, seriesOutputSchema } from './series.ts';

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
    const { principal, tenant, origin, signal } = this.viewer.call;
    const key = JSON.stringify(invocation);
    const read = this.#reads.get(key) ?? this.viewer.executor.run(invocation, { principal, tenant, origin, signal });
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

  async #button({ operation }: Invocation): Promise<{ data: DataOf<'action'>; gaps: [] }> {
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

  async #draw(widget: Widget, invocation: Invocation) {
    const { operation } = invocation;
    const output = await this.run(invocation).catch((error): Row => {
      if (mappingsOf(operation)[0]?.refusesEmpty && error.code === 'not_found') return {};
      throw error;
    });
    const admitted = gapsIn(output);
    const material = { widget, operation, output, isPartial: admitted.length > 0 };
    const { gaps = [], data, ...rest } = PROJECTORS[widget.kind as DataKind](material);
    const hasHistory = data.kind === 'stat' && METRIC_READS.includes(operation) && output.total === 1;
    return {
      ...rest,
      data: hasHistory ? { ...data, points: await this.#history(invocation) } : data,
      gaps: [...admitted, ...gaps],
    };
  }

  /** The value comes from a query of its own, since a range's last point may be of a series that has ended. */
  async #history({ operation, input }: Invocation): Promise<DataOf<'stat'>['points']> {
    const output = await this.run({ operation, input: { since: this.since, ...input, limit: 1 } });
    const { series, range, total } = seriesOutputSchema.parse(output);
    return total === 1 && series[0] ? pointsOf(series[0], range) : undefined;
  }
}

export const notBacked = (operation: string): ExaError =>
  new ExaError({
    code: 'not_configured',
    message: `The service behind ${operation} is not set up, or is closed to you.`,
    remedy: 'An admin can see which with `exa doctor`.',
  });
