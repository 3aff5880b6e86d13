import type { ReactNode } from 'react';
import { Select } from '../kit/fields.tsx';
import { sentence } from '../kit/format.ts';
import { useParam } from '../kit/use-param.ts';

interface Props {
  /** Its name in the URL's query. */
  param: string;
  label: string;
  /** What no choice stands for, such as "Any effect". */
  any: string;
  /** Values, each alone or with its label. */
  choices: ReadonlyArray<string | readonly [value: string, label: string]>;
}

export function ParamSelect({ param, label, any, choices }: Props): ReactNode {
  const [chosen, choose] = useParam(param);
  const options = new Map(choices.map((choice) => (typeof choice === 'string' ? [choice, sentence(choice)] : choice)));
  // A link may name what is no longer on offer, and the list is filtered by it all the same.
  if (chosen && !options.has(chosen)) options.set(chosen, chosen);
  return (
    <Select aria-label={label} value={chosen} onChange={({ target }) => choose(target.value)}>
      <option value="">{any}</option>
      {[...options].map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </Select>
  );
}

export const asTheyAre = (names: readonly string[] = []): Array<[string, string]> => names.map((name) => [name, name]);

export const useDays = (): number => Number(useParam('days', '7')[0]);

export function DaysSelect(): ReactNode {
  const choices = [
    ['1', 'Last day'],
    ['30', 'Last 30 days'],
    ['90', 'Last 90 days'],
  ] as const;
  return <ParamSelect param="days" label="Period" any="Last 7 days" choices={choices} />;
}

export function hasWords(text: string, search: string): boolean {
  const lower = text.toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => lower.includes(word));
}
