import type { Catalogue, Draft, Unit, WidgetKind } from '@exaops/views/spec';
import { type ReactNode, useId, useState } from 'react';
import { Disclosure } from '../kit/facts.tsx';
import { Field, Input, Select, TextArea } from '../kit/fields.tsx';
import { inputText } from './draft-in.ts';

const UNITS: Record<Unit, string> = {
  number: 'Number',
  ratio: 'Ratio, 0 to 1',
  percent: 'Percent, 0 to 100',
  bytes: 'Bytes',
  'bytes/s': 'Bytes a second',
  cores: 'Cores',
  seconds: 'Seconds',
  'per second': 'Per second',
  usd: 'US dollars',
};

/** The kinds that draw numbers, and so can take a query. */
const MEASURING: WidgetKind[] = ['stat', 'time_series', 'bar_list', 'table', 'status_list'];

const PATHS = { rows: 'Path to the rows', columns: 'Columns', label: 'Path to the label', value: 'Path to the value' };

function Measures({ start }: { start: Partial<Draft> }): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
      <Field label="Unit">
        <Select name="unit" defaultValue={start.unit}>
          <option value="">Automatic</option>
          {Object.entries(UNITS).map(([unit, name]) => (
            <option key={unit} value={unit}>
              {name}
            </option>
          ))}
        </Select>
      </Field>
      <Field label="Warning at">
        <Input name="warning" type="number" step="any" defaultValue={start.warning} />
      </Field>
      <Field label="Critical at">
        <Input name="critical" type="number" step="any" defaultValue={start.critical} />
      </Field>
      <Field label="Bad values are">
        <Select name="lowIsBad" defaultValue={start.lowIsBad ? 'low' : ''}>
          <option value="">High</option>
          <option value="low">Low</option>
        </Select>
      </Field>
    </div>
  );
}

interface Props {
  kind: WidgetKind;
  start: Partial<Draft>;
  catalogue: Catalogue | undefined;
  hasMetrics: boolean;
}

/** Where a widget's data comes from, or for a button, its change. */
export function SourceFields({ kind, start, catalogue, hasMetrics }: Props): ReactNode {
  const isMeasuring = MEASURING.includes(kind);
  const [source, setSource] = useState(start.query || (hasMetrics && !start.operation) ? 'query' : 'read');
  const suggestions = useId();
  const { example } = catalogue?.kinds.find((each) => each.kind === kind) ?? {};
  const reads = catalogue?.sources.filter(({ kinds }) => kinds.includes(kind)) ?? [];
  return (
    <>
      {isMeasuring && (
        <Field label="Source">
          <Select value={source} onChange={({ target }) => setSource(target.value)}>
            <option value="query">A PromQL query</option>
            <option value="read">One of Exa’s reads</option>
          </Select>
        </Field>
      )}
      {isMeasuring && source === 'query' ? (
        <Field label="Query" hint="It is checked against Prometheus before it is saved.">
          <TextArea
            name="query"
            required
            rows={3}
            spellCheck={false}
            defaultValue={start.query}
            placeholder={example?.query}
            className="font-mono"
          />
        </Field>
      ) : (
        <>
          <Field label={kind === 'action' ? 'Write' : 'Read'} hint="The Toolbox lists them all, with their input.">
            <Input
              name="operation"
              required
              list={suggestions}
              autoComplete="off"
              defaultValue={start.operation}
              placeholder={example?.operation ?? reads[0]?.operation}
            />
          </Field>
          <datalist id={suggestions}>
            {reads.map(({ operation }) => (
              <option key={operation} value={operation} />
            ))}
          </datalist>
          <Field label="Input" hint="YAML, with one field on each line.">
            <TextArea
              name="input"
              rows={3}
              spellCheck={false}
              defaultValue={inputText(start.input)}
              placeholder={inputText(example?.input)}
              className="font-mono"
            />
          </Field>
          {kind !== 'action' && (
            <Disclosure summary="Choose fields of its output" isOpen={Object.keys(PATHS).some((name) => name in start)}>
              <div className="grid grid-cols-2 gap-3">
                {Object.entries(PATHS).map(([name, label]) => (
                  <Field key={name} label={label}>
                    <Input name={name} defaultValue={start[name as keyof typeof PATHS]} />
                  </Field>
                ))}
              </div>
            </Disclosure>
          )}
        </>
      )}
      {isMeasuring && <Measures start={start} />}
    </>
  );
}
