import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import type { Name } from '../../api/client.ts';
import { useRead } from '../../api/queries.ts';
import { useSession } from '../../api/session.ts';
import { Badge } from '../../kit/badge.tsx';
import { Card } from '../../kit/card.tsx';
import { Filters, SearchBox } from '../../kit/fields.tsx';
import { count, sentence } from '../../kit/format.ts';
import { Empty, Loaded, Notice, Problem } from '../../kit/states.tsx';
import { type Column, Table } from '../../kit/table.tsx';
import { useParam } from '../../kit/use-param.ts';
import { asTheyAre, hasWords, ParamSelect } from '../filters.tsx';
import { KindNav } from '../kind-nav.tsx';
import { ItemLink } from '../links.tsx';
import { Tab } from '../tab.tsx';
import { EFFECTS, EffectBadge, effectOf } from './effect.tsx';

interface Row {
  name: string;
  description: string;
  effect: string;
  category: string;
  /** Its MCP server, or `OWN`. */
  server: string;
  command: string;
  /** Why it cannot be used now. */
  obstacle: string | false;
}

const OWN = '-';
const FOREIGN = { name: 'mcp', purpose: 'From the MCP servers that are connected' };
const LABELS: Record<string, string> = { finops: 'FinOps', mcp: 'MCP servers', exa: 'Exa itself' };

const labelOf = (category: string): string => LABELS[category] ?? sentence(category);

/** What works on a cluster or a model goes before Exa's housekeeping. */
const rankOf = ({ effect, name }: Row): number => Number(effect === 'control' || name.startsWith('mcp_'));

const COLUMNS: Column<Row>[] = [
  {
    title: 'Tool',
    order: ({ name }) => name,
    cell: ({ name, description, obstacle }) => (
      <>
        <ItemLink tab="tools" name={name} /> {obstacle && <Badge>{obstacle}</Badge>}
        <p className="wrap-anywhere line-clamp-2 text-muted">{description.slice(0, 400)}</p>
      </>
    ),
  },
  { title: 'Effect', order: ({ effect }) => effect, cell: ({ effect }) => <EffectBadge effect={effect} /> },
  {
    title: 'Command',
    isMinor: true,
    className: 'whitespace-nowrap font-mono text-muted text-xs',
    cell: ({ command }) => `exa ${command}`,
  },
];

interface Catalogue {
  rows: Row[];
  categories: Array<{ name: string; purpose: string }>;
}

/** Each category counts the tools that pass the other filters. */
function ByCategory({ rows, categories }: Catalogue): ReactNode {
  const [params] = useSearchParams();
  const chosen = params.get('category') ?? '';
  const rowsIn = (name: string): Row[] => rows.filter(({ category }) => !name || category === name);
  const kinds = ['', ...categories.map(({ name }) => name)].map((name) => {
    const next = new URLSearchParams(params);
    if (name) next.set('category', name);
    else next.delete('category');
    const label = name ? labelOf(name) : 'All';
    return { href: `/toolbox/tools?${next}`, label, isCurrent: name === chosen, count: rowsIn(name).length };
  });
  const shown = rowsIn(chosen);
  const empty = <Empty title="No tool fits.">Try fewer words, or take a filter off.</Empty>;
  return (
    <KindNav kinds={kinds.filter((kind) => kind.count > 0 || kind.isCurrent)}>
      <Card isFlush title={count(shown.length, 'tool')} aside={categories.find(({ name }) => name === chosen)?.purpose}>
        <Table key={chosen} label="Tools" rows={shown} columns={COLUMNS} keyOf={({ name }) => name} empty={empty} />
      </Card>
    </KindNav>
  );
}

export function Tools(): ReactNode {
  const { may, unbacked } = useSession();
  const [search, setSearch] = useParam('search');
  const [[effect], [skill], [source]] = [useParam('effect'), useParam('skill'), useParam('source')];
  const own = useRead('tools_list', { skill: skill || undefined }, { keepsLast: true });
  const mcp = useRead('mcp_tools', {}, { enabled: may('mcp_tools') });
  const skills = useRead('skills_list', {}).data?.skills.filter((each) => each.source !== 'draft');
  const foreign = (mcp.data?.tools ?? []).map((tool): Row => {
    const command = `mcp ${tool.readOnly ? 'read' : 'call'} ${tool.server}`;
    return { ...tool, effect: effectOf(tool), category: FOREIGN.name, command, obstacle: !tool.enabled && 'Off' };
  });
  const servers = [...new Set(foreign.map(({ server }) => server))];
  const isWanted = (row: Row): boolean =>
    (!effect || row.effect === effect) &&
    (!source || source === row.server) &&
    hasWords(`${row.name} ${row.command} ${row.description}`, search);
  const obstacleOf = (name: Name): Row['obstacle'] =>
    may(name) ? name !== 'mcp_tools' && unbacked.includes(name) && 'Not set up' : 'Closed to you';

  return (
    <Tab name="tools">
      <Filters>
        <SearchBox label="Search tools" value={search} onChange={setSearch} />
        <ParamSelect
          param="effect"
          label="Effect"
          any="Any effect"
          choices={Object.entries(EFFECTS).map(([value, { label }]) => [value, label] as const)}
        />
        <ParamSelect param="skill" label="Skill" any="Any skill" choices={asTheyAre(skills?.map(({ name }) => name))} />
        {servers.length > 0 && (
          <ParamSelect
            param="source"
            label="Source"
            any="Any source"
            choices={[[OWN, "Exa's own"], ...servers.map((name) => [name, `MCP: ${name}`] as const)]}
          />
        )}
      </Filters>
      <Problem error={mcp.error} />
      {mcp.data?.unavailable.map(({ name, problem }) => (
        <Notice key={name} tone="warn">
          The tools of {name} are missing here. {problem?.message}
        </Notice>
      ))}
      <Loaded read={own} rows={8}>
        {({ tools, categories }) => {
          const native = tools.map((tool) => ({ ...tool, server: OWN, obstacle: obstacleOf(tool.name as Name) }));
          const rows = [...native, ...(skill ? [] : foreign)]
            .filter(isWanted)
            .sort((first, second) => rankOf(first) - rankOf(second));
          return <ByCategory rows={rows} categories={[...categories, FOREIGN]} />;
        }}
      </Loaded>
    </Tab>
  );
}
