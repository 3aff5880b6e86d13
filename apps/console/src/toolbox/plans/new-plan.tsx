import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { useRun } from '../../api/queries.ts';
import { Button } from '../../kit/button.tsx';
import { SourceDialog } from '../source.tsx';
import { pathOf } from '../tab.tsx';

const outlineOf = (id: string): string => `id: ${id}
name: My plan
description: What it is for.
incident_type: [] # the scanners or categories whose findings get it
phases:
  - id: diagnose
    skill_name: sre
    produces: [severity, root_cause]
  - id: remediate
    skill_name: sre
    depends_on: [diagnose]
    approval_required: true
  - id: verify
    skill_name: sre
    depends_on: [remediate]
    produces: [recovered]
    success_condition: { recovered: true }
`;

/** Saving under an id that is taken replaces that plan, so the outline's is a free one. */
function freeId(taken: readonly string[]): string {
  let id = 'my-plan';
  for (let number = 2; taken.includes(id); number++) id = `my-plan-${number}`;
  return id;
}

function Write({ taken, onClose }: { taken: readonly string[]; onClose(): void }): ReactNode {
  const [, navigate] = useLocation();
  const [outline] = useState(() => outlineOf(freeId(taken)));
  const save = useRun('plans_save');
  return (
    <SourceDialog
      title="New plan"
      file="plan.yaml"
      hint="It is in use at once. With the id of another plan, it becomes that plan's next version."
      verb="Save"
      text={outline}
      run={save}
      onClose={onClose}
      onSave={(source) => save.mutate({ source }, { onSuccess: ({ id }) => navigate(pathOf('plans', id)) })}
    />
  );
}

export function NewPlan({ taken }: { taken: readonly string[] }): ReactNode {
  const [isWriting, setIsWriting] = useState(false);
  return (
    <>
      <Button icon={Plus} onClick={() => setIsWriting(true)}>
        New plan
      </Button>
      {isWriting && <Write taken={taken} onClose={() => setIsWriting(false)} />}
    </>
  );
}
