import type { Reading, Widget } from '@exaops/views/spec';
import type { ReactNode } from 'react';
import { Disclosure } from '../kit/facts.tsx';
import { formatNumber } from '../kit/format.ts';
import { Gaps } from '../kit/gaps.tsx';
import { Notice } from '../kit/states.tsx';
import { WidgetBody } from './widget-body.tsx';

/** These are the state of things, and no failure. */
const EXPECTED = ['not_configured', 'forbidden', 'not_found', 'unsupported'];

function Caveat({ tone, text, remedy }: { tone: 'neutral' | 'warn'; text: string; remedy?: string }): ReactNode {
  return (
    <Notice tone={tone} className="mx-4 mb-3 text-xs leading-5">
      <p>{text}</p>
      {remedy && <p className="whitespace-pre-line text-muted">{remedy}</p>}
    </Notice>
  );
}

/** A reading with all that qualifies it: what failed, what could not be seen, and what was left out. */
export function ReadingBody(props: { widget: Widget; reading: Reading; onPress(): void }): ReactNode {
  const { widget, reading, onPress } = props;
  if (reading.state === 'failed') {
    const { code, message, remedy } = reading.error;
    return <Caveat tone={EXPECTED.includes(code) ? 'neutral' : 'warn'} text={message} remedy={remedy} />;
  }
  const { data, gaps, truncated, empty, command } = reading;
  return (
    <>
      {empty ? (
        <p className="px-4 pt-1 pb-4 text-[0.8125rem] text-muted">{empty}</p>
      ) : (
        <WidgetBody {...{ widget, data, command, onPress }} />
      )}
      {truncated && (
        <p className="px-4 py-2 text-muted text-xs">
          Only {formatNumber(truncated.shown)}
          {truncated.total === undefined
            ? ' are shown, and there are more.'
            : ` of ${formatNumber(truncated.total)} are shown.`}
        </p>
      )}
      {gaps.length > 0 && (
        <div className="mt-auto border-t text-xs [&_summary]:px-3 [&_summary]:py-1.5">
          <Disclosure summary={<span className="text-warn">Incomplete data</span>}>
            <Gaps gaps={gaps} />
          </Disclosure>
        </div>
      )}
    </>
  );
}
