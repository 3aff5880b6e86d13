import type { ReactNode } from 'react';
import { CodeBlock } from '../kit/code.tsx';
import type { Drawn } from './drawn.ts';

export function YamlWidget({ widget, data }: Drawn<'yaml'>): ReactNode {
  return (
    <div className="px-4 pb-4">
      <CodeBlock label={widget.title} className="max-h-80">
        {data.text}
      </CodeBlock>
    </div>
  );
}
