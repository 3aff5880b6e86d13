import { MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession } from '../api/session.ts';
import type { Resource } from '../api/types.ts';
import { ButtonLink } from '../kit/button.tsx';
import { nameOf, paths } from '../kit/paths.ts';

/** The question names the object alone: a finding's text is the cluster's, and must not pass for the person's words. */
export function AskAbout({ resource, isBroken = true }: { resource: Resource; isBroken?: boolean }): ReactNode {
  if (!useSession().may('ask')) return null;
  const { namespace } = resource;
  const place = nameOf(resource) + (namespace ? ` in ${namespace}` : '');
  const question = isBroken ? `What is wrong with ${place}, and why?` : `How is ${place} doing?`;
  return (
    <ButtonLink icon={MessageSquare} href={paths.ask(question, namespace)}>
      Ask about this
    </ButtonLink>
  );
}
