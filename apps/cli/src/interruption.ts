/** A signal that Ctrl-C aborts, unless the command has its own use for that key. A second one ends the process at once. */
export function interruption({ ownsCtrlC = false } = {}): AbortSignal {
  const stopping = new AbortController();
  for (const signal of ownsCtrlC ? ['SIGTERM'] : ['SIGINT', 'SIGTERM']) process.once(signal, () => stopping.abort());
  return stopping.signal;
}

export const either = (first: AbortSignal, second: AbortSignal | undefined): AbortSignal =>
  second ? AbortSignal.any([first, second]) : first;
