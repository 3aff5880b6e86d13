const ignore = (): void => {};

/** The terminal is gone, but the work must still end in order and let go of what it holds. */
function hangUp(): void {
  for (const stream of [process.stdin, process.stdout, process.stderr])
    stream.removeAllListeners('error').on('error', ignore);
  // Node's own exit would fail at restoring the terminal.
  process.once('exit', () => process.removeAllListeners('SIGHUP').kill(process.pid, 'SIGHUP'));
}

/** A signal that Ctrl-C aborts, unless the command has its own use for that key. A second one ends the process at once. */
export function interruption({ ownsCtrlC = false } = {}): AbortSignal {
  const stopping = new AbortController();
  for (const signal of ownsCtrlC ? ['SIGTERM'] : ['SIGINT', 'SIGTERM']) process.once(signal, () => stopping.abort());
  // One hang-up can come twice, from the shell and from the kernel.
  process.once('SIGHUP', hangUp).on('SIGHUP', () => stopping.abort());
  return stopping.signal;
}

export const either = (first: AbortSignal, second: AbortSignal | undefined): AbortSignal =>
  second ? AbortSignal.any([first, second]) : first;
