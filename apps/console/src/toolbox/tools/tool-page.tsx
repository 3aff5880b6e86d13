import type { ReactNode } from 'react';
import type { Output } from '../../api/client.ts';
import { useRead } from '../../api/queries.ts';
import { Badge } from '../../kit/badge.tsx';
import { Card } from '../../kit/card.tsx';
import { CodeBlock, Command } from '../../kit/code.tsx';
import { Facts } from '../../kit/facts.tsx';
import { Page } from '../../kit/page.tsx';
import { Empty, Loaded } from '../../kit/states.tsx';
import { type Column, Table } from '../../kit/table.tsx';
import { ItemChips } from '../links.tsx';
import { backTo } from '../tab.tsx';
import { EFFECTS, EffectBadge, effectOf } from './effect.tsx';

const INPUTS: Column<Output<'tools_show'>['inputs'][number]>[] = [
  {
    title: 'Input',
    className: 'whitespace-nowrap',
    cell: ({ name, isRequired }) => (
      <>
        <span className="font-medium">{name}</span> {isRequired && <Badge>Required</Badge>}
      </>
    ),
  },
  { title: 'Meaning', cell: ({ description }) => description },
  { title: 'Takes', isMinor: true, className: 'text-muted', cell: (input) => input.enum?.join(', ') ?? input.type },
  { title: 'Default', isMinor: true, className: 'text-muted', cell: (input) => String(input.default ?? '') },
  {
    title: 'In the command',
    isMinor: true,
    className: 'whitespace-nowrap font-mono text-xs',
    cell: ({ typed }) => typed,
  },
];

function Summary(props: { description: string; effect: string; facts: Record<string, ReactNode> }): ReactNode {
  const { description, effect, facts } = props;
  const Effect = (
    <>
      <EffectBadge effect={effect} /> {EFFECTS[effect]?.meaning}
    </>
  );
  return (
    <Card>
      <p className="wrap-anywhere mb-4 line-clamp-[20] whitespace-pre-line">{description}</p>
      <Facts facts={{ Effect, ...facts }} />
    </Card>
  );
}

function OwnTool({ name }: { name: string }): ReactNode {
  return (
    <Loaded read={useRead('tools_show', { name })}>
      {({ description, effect, audience, skills, usage, route, inputs }) => {
        const unoffered = audience === 'people' ? 'None. It is for people, and never for a model.' : 'None';
        const Skills = skills.length > 0 ? <ItemChips tab="skills" names={skills} /> : unoffered;
        const facts = {
          Skills,
          Command: <Command>{usage}</Command>,
          Route: route && <code className="font-mono text-xs">{route}</code>,
        };
        return (
          <>
            <Summary description={description} effect={effect} facts={facts} />
            <Card isFlush title="Inputs">
              <Table
                label="Inputs"
                rows={inputs}
                columns={INPUTS}
                keyOf={(input) => input.name}
                empty={<Empty title="It takes no input." />}
              />
            </Card>
          </>
        );
      }}
    </Loaded>
  );
}

function McpTool({ name }: { name: string }): ReactNode {
  return (
    <Loaded read={useRead('mcp_tools', {})}>
      {({ tools }) => {
        const tool = tools.find((each) => each.name === name);
        if (!tool)
          return <Empty title="No connected server has this tool.">Its server may be off or unavailable.</Empty>;
        const facts = { 'MCP server': tool.server, Toolset: `${tool.toolset}${tool.enabled ? '' : ', which is off'}` };
        return (
          <>
            <Summary description={tool.description} effect={effectOf(tool)} facts={facts} />
            <Card title="Inputs">
              {tool.inputSchema ? (
                <CodeBlock label="Input schema">{JSON.stringify(tool.inputSchema, null, 2)}</CodeBlock>
              ) : (
                <Empty title="A model is not offered this tool.">Its schema is too large, or has odd names.</Empty>
              )}
            </Card>
          </>
        );
      }}
    </Loaded>
  );
}

/** A tool of an MCP server is named SERVER__TOOL. */
export function ToolPage({ name }: { name: string }): ReactNode {
  return (
    <Page title={name} back={backTo('tools')}>
      {name.includes('__') ? <McpTool name={name} /> : <OwnTool name={name} />}
    </Page>
  );
}
