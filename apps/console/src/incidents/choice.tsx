import type { ReactNode } from 'react';
import { Select } from '../kit/fields.tsx';
import { useParam } from '../kit/use-param.ts';

/** A filter in the URL. A change of it goes back to the first page. */
export function useFilter(name: string, usual = ''): ReturnType<typeof useParam> {
  const [value, set] = useParam(name, usual);
  const [, setPage] = useParam('page');
  return [
    value,
    (next) => {
      setPage('');
      set(next);
    },
  ];
}

interface Props {
  /** Of the URL's parameter. */
  name: string;
  label: string;
  /** Each value with its words. The first is the usual one. */
  options: Iterable<readonly [value: string, words: string]>;
}

export function Choice({ name, label, options }: Props): ReactNode {
  const all = new Map(options);
  const [value, set] = useFilter(name, [...all.keys()][0]);
  // What a link asks for stays chosen, although nothing has it now.
  if (!all.has(value)) all.set(value, value);
  return (
    <Select aria-label={label} value={value} onChange={({ target }) => set(target.value)}>
      {[...all].map(([each, words]) => (
        <option key={each} value={each}>
          {words}
        </option>
      ))}
    </Select>
  );
}

export function NamespaceChoice({ namespaces }: { namespaces: readonly string[] }): ReactNode {
  const options = ['', ...namespaces].map((each) => [each, each || 'All namespaces'] as const);
  return <Choice name="namespace" label="Namespace" options={options} />;
}
