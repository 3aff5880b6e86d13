import { useSearchParams } from 'wouter';

/** State that lives in the URL's query, so that a link to the page shows the same. It adds no step to the history. */
export function useParam(name: string, usual = ''): [value: string, set: (value: string) => void] {
  const [params, setParams] = useSearchParams();
  function set(value: string): void {
    const next = new URLSearchParams(location.search);
    if (value === usual) next.delete(name);
    else next.set(name, value);
    setParams(next, { replace: true });
  }
  return [params.get(name) ?? usual, set];
}
