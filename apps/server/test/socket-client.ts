import { once } from 'node:events';
import { vi } from 'vitest';
import { WebSocket } from 'ws';

export const eventually = (check) => vi.waitFor(check, { timeout: 90_000, interval: 25 });

/** A real client of a socket, which keeps every frame. */
export async function connect({ url }, { path = '/ws/monitor', query = '', ...options } = {}) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}${path}${query}`, options);
  const frames = [];
  socket.on('message', (data) => frames.push(JSON.parse(String(data))));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  socket.on('error', () => {});

  const all = (type, matches = (_frame) => true) => frames.filter((frame) => frame.type === type && matches(frame));
  const find = (type, matches = (_frame) => true, from = 0) =>
    eventually(() => {
      const found = frames.slice(from).find((frame) => frame.type === type && matches(frame));
      if (found) return found;
      throw new Error(`No such ${type} came. The last frames: ${JSON.stringify(frames.slice(-3))}`);
    });
  /** Sends a frame, and gives the next frame of a type. */
  function ask(frame, type) {
    const from = frames.length;
    socket.send(typeof frame === 'string' ? frame : JSON.stringify(frame));
    return find(type, undefined, from);
  }
  const subscribe = (fields = {}) => ask({ type: 'subscribe_monitor', ...fields }, 'findings_snapshot');
  return { socket, frames, closed, all, find, ask, subscribe };
}
