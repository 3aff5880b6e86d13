import { Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Output } from '../api/client.ts';
import { useRead, useRun } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Badge } from '../kit/badge.tsx';
import { Card } from '../kit/card.tsx';
import { Command } from '../kit/code.tsx';
import { count, sentence } from '../kit/format.ts';
import { Empty, Loaded, Notice, Problem } from '../kit/states.tsx';
import { Switch } from '../kit/switch.tsx';
import { ItemChips } from './links.tsx';
import { Tab } from './tab.tsx';

const TONES = { connected: 'good', unavailable: 'bad', disabled: 'neutral' } as const;
const TRANSPORTS = { stdio: 'A local program', http: 'Over HTTP', sse: 'Over SSE' };

function Server({ server }: { server: Output<'mcp_servers'>['servers'][number] }): ReactNode {
  const { name, status, transport, problem, toolsets } = server;
  const maySwitch = useSession().may('mcp_enable');
  const { tools = [] } = useRead('mcp_tools', {}).data ?? {};
  const [enable, disable] = [useRun('mcp_enable'), useRun('mcp_disable')];
  function switchOf(isOn: boolean, toolset?: string): ReactNode {
    if (!maySwitch) return toolset && !isOn && <Badge>Off</Badge>;
    function change(wanted: boolean): void {
      (wanted ? disable : enable).reset();
      (wanted ? enable : disable).mutate({ server: name, toolset });
    }
    return (
      <Switch label={toolset ? `Toolset ${toolset} of ${name}` : `Server ${name}`} isOn={isOn} onChange={change} />
    );
  }
  const aside = (
    <>
      {TRANSPORTS[transport]}
      <Badge tone={TONES[status]}>{status === 'disabled' ? 'Off' : sentence(status)}</Badge>
      {switchOf(status !== 'disabled')}
    </>
  );
  return (
    <Card isFlush title={name} aside={aside}>
      <div className="space-y-2 p-3 empty:hidden">
        <Problem error={enable.error ?? disable.error} />
        {problem && (
          <Notice tone="warn">
            {problem.message} {problem.remedy}
          </Notice>
        )}
        {status === 'disabled' && (
          <p className="px-1 text-muted">Exa does not connect to it, and offers none of its tools.</p>
        )}
      </div>
      <ul className="divide-y">
        {(status === 'disabled' ? [] : toolsets).map((toolset) => (
          <li key={toolset.name} className="space-y-2 px-4 py-3">
            <div className="flex items-center justify-between gap-3">
              <p>
                <span className="font-medium">{toolset.name}</span>{' '}
                <span className="text-muted text-xs">
                  {count(toolset.tools, 'tool')}, {toolset.readOnly} read-only
                </span>
              </p>
              {switchOf(toolset.enabled, toolset.name)}
            </div>
            <ItemChips
              tab="tools"
              names={tools
                .filter((tool) => tool.server === name && tool.toolset === toolset.name)
                .map((tool) => tool.name)}
            />
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function Connections(): ReactNode {
  return (
    <Tab name="connections">
      <Loaded read={useRead('mcp_servers', {}, { every: 30_000 })}>
        {({ servers }) =>
          servers.length > 0 ? (
            servers.map((server) => <Server key={server.name} server={server} />)
          ) : (
            <Card>
              <Empty icon={Plug} title="No MCP server is set up.">
                <p>Name yours in the server's setting EXA_MCP_SERVERS. The manual says how:</p>
                <Command>exa docs search EXA_MCP_SERVERS</Command>
              </Empty>
            </Card>
          )
        }
      </Loaded>
    </Tab>
  );
}
