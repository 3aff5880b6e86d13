import { useQuery } from '@tanstack/react-query';
import type { ComponentType, ReactNode } from 'react';

let made = 0;

/** A component whose script loads when it is first drawn. React's `lazy` would show its stand-in for 300 ms at least. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  standIn: ReactNode = null,
): ComponentType<Props> {
  const queryKey = ['script', made++];
  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, it is called once, as a module loads
  return function OnDemand(props: Props): ReactNode {
    const { data } = useQuery({ queryKey, queryFn: load, staleTime: 'static', gcTime: Infinity, throwOnError: true });
    return data ? <data.default {...props} /> : standIn;
  };
}
