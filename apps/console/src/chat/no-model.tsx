import { Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Output } from '../api/client.ts';
import { ButtonLink } from '../kit/button.tsx';
import { Command } from '../kit/code.tsx';
import { Disclosure } from '../kit/facts.tsx';

const WAYS = {
  Claude: 'export ANTHROPIC_API_KEY=…',
  "A server with OpenAI's API, such as vLLM": 'export OPENAI_BASE_URL=http://localhost:8000/v1',
  'A local Ollama, which needs no restart': 'ollama pull llama3.1:8b',
};

export function NoModel({ skipped }: Pick<Output<'agent_status'>, 'skipped'>): ReactNode {
  return (
    <div className="space-y-6">
      <div className="space-y-2">
        <Plug aria-hidden className="size-5 text-muted" />
        <h2 className="font-semibold text-xl tracking-tight">Chat needs a language model</h2>
        <p className="text-muted">
          Exa has none that it can use. It finds faults, their causes and their fixes without one.
        </p>
        <div className="flex flex-wrap gap-2 pt-1">
          <ButtonLink href="/incidents" variant="primary">
            See what is wrong
          </ButtonLink>
          <ButtonLink href="/dashboards">Open a dashboard</ButtonLink>
        </div>
      </div>
      <div className="space-y-3 rounded-lg border bg-surface p-4">
        <p className="font-medium">To set one up, do one of these where the server runs, and start it again</p>
        {Object.entries(WAYS).map(([name, command]) => (
          <div key={name} className="space-y-1">
            <p className="text-muted text-xs">{name}</p>
            <Command>{command}</Command>
          </div>
        ))}
        <Disclosure
          isOpen={skipped.some(({ backend }) => backend !== 'ollama')}
          summary={<span className="text-[0.8125rem] text-muted">What Exa has tried</span>}
        >
          <ul className="space-y-2 pl-5.5 text-[0.8125rem]">
            {skipped.map(({ backend, reason, remedy }) => (
              <li key={backend}>
                {reason} <span className="text-muted">{remedy}</span>
              </li>
            ))}
          </ul>
        </Disclosure>
      </div>
    </div>
  );
}
