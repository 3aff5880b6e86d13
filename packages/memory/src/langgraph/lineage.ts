/** Far more than the runs that one process has under way. */
const KEPT = 10_000;

/**
 * The thread's key under which this process last met each checkpoint. A thread that is deleted and written again has
 * another key, by which a run that began before the deletion is kept from saving all that it had read.
 */
export class Lineage {
  readonly #keys = new Map<string, string>();

  note(threadId: string, checkpointId: string, threadKey: string): void {
    const name = `${checkpointId} ${threadId}`;
    this.#keys.delete(name);
    this.#keys.set(name, threadKey);
    if (this.#keys.size > KEPT) this.#keys.delete(this.#keys.keys().next().value as string);
  }

  keyOf(threadId: string, checkpointId: string | undefined): string | undefined {
    return this.#keys.get(`${checkpointId} ${threadId}`);
  }

  require(threadId: string, checkpointId: string | undefined, threadKey: string): void {
    if ((this.keyOf(threadId, checkpointId) ?? threadKey) !== threadKey)
      throw new Error(`Thread "${threadId}" was deleted during this run, so the run is not saved. Start it again.`);
  }
}
