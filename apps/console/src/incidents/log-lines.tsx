import type { ReactNode } from 'react';
import { CodeBlock } from '../kit/code.tsx';
import type { Why } from './types.ts';

export function LogLines({ log }: { log: NonNullable<Why['log']> }): ReactNode {
  const { pod, container, previous, lines, omitted } = log;
  return (
    <div className="space-y-2">
      <p className="wrap-anywhere text-muted text-xs">
        Container {container} of pod/{pod}
        {previous && ', before its last restart'}. {omitted}
      </p>
      {lines.length > 0 ? (
        <CodeBlock label="Log">{lines.join('\n')}</CodeBlock>
      ) : (
        <p className="text-muted">It has written nothing.</p>
      )}
    </div>
  );
}
