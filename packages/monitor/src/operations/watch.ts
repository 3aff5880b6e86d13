import { type Call, defineControl, type Operation, plainStyle } from '@exaops/core';
import { z } from 'zod';
import type { Monitor } from '../create-monitor.ts';
import { STATE } from '../storage/shelves.ts';
import { presentEvents } from './events.ts';
import { inboxOf, inboxSchema, presentInbox } from './inbox.ts';

async function narrate(monitor: Monitor, call: Call): Promise<void> {
  const desk = await monitor.deskFor(call);
  const leaving = new AbortController();
  const signal = AbortSignal.any([call.signal, leaving.signal]);
  const from = await desk.events.head(desk.name);
  const onNotice = (message: string): void => call.report({ type: 'notice', message });
  onNotice(`Watching ${call.target.label} at trust level ${await desk.trustNow()}. Ctrl-C stops.`);
  const running = monitor.run({ signal, onNotice });
  if (!desk.options.destinations?.length)
    onNotice('This process notifies nobody. Set EXA_SLACK_WEBHOOK or EXA_WEBHOOKS.');
  async function print(): Promise<void> {
    for await (const events of desk.events.follow(desk.name, from, signal)) {
      const text = presentEvents(
        events.map(({ at, payload }) => ({ at, event: payload })),
        plainStyle(call.command),
      );
      if (text) call.report({ type: 'text', text: `${text}\n` });
    }
  }
  const printing = print().catch((error) => onNotice(`It goes on watching, and prints no more. ${error.message}`));
  await running.finally(() => leaving.abort());
  await printing;
}

export const watch = (monitor: Monitor): Operation =>
  defineControl({
    name: 'watch',
    description: 'Run the monitor here, with no server: keep findings, notify, and fix as far as it is trusted.',
    input: z.object({
      once: z
        .boolean()
        .default(false)
        .describe(
          'Run one cycle and show the inbox. Exits 1 if an incident in it is critical, or nothing could be seen.',
        ),
    }),
    output: inboxSchema.extend({ hasFailed: z.boolean() }),
    access: { standing: 'operators' },
    cli: { words: ['watch'] },
    async run({ once }, call) {
      if (!once) await narrate(monitor, call);
      else if (!(await monitor.once(call)))
        call.report({
          type: 'notice',
          message: 'Another process leads the monitor, so this is what that one has found.',
        });
      const desk = await monitor.deskFor({ ...call, signal: new AbortController().signal });
      const inbox = await inboxOf(desk);
      const isBlind = 'all' in ((await desk.states.get(STATE))?.blindSince ?? {});
      const hasFailed = once && (isBlind || inbox.critical > 0);
      return { ...inbox, hasFailed };
    },
    failed: ({ hasFailed }) => hasFailed,
    // That no monitor runs is no news to whoever has just ended it.
    present: (inbox, style) => presentInbox({ ...inbox, monitor: { ...inbox.monitor, isRunning: true } }, style),
  });
