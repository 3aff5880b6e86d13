import type { ReactNode } from 'react';
import { useRun } from '../../api/queries.ts';
import { Button } from '../../kit/button.tsx';
import { Card } from '../../kit/card.tsx';
import { count } from '../../kit/format.ts';
import { Notice, Problem } from '../../kit/states.tsx';

export function SkillTest({ name, version, text }: { name: string; version?: number; text?: string }): ReactNode {
  const test = useRun('skills_test');
  const { checks = 0, failures } = test.data ?? {};
  // With no version the server would try the newest draft, and not the built-in text on this page.
  const start = (
    <Button isSmall isBusy={test.isPending} onClick={() => test.mutate(version ? { name, version } : { name, text })}>
      Run the test
    </Button>
  );
  return (
    <Card title="Test" aside={start}>
      <div aria-live="polite" className="wrap-anywhere space-y-2 text-[0.8125rem]">
        {!failures && (
          <p className="text-muted">
            Checks that its tools exist, that its examples reach it, and that it takes no question from another skill.
            It needs no model.
          </p>
        )}
        <Problem error={test.error} />
        {failures?.length === 0 && <Notice tone="good">{count(checks, 'check')} passed.</Notice>}
        {failures && failures.length > 0 && (
          <Notice tone="warn">
            <p className="font-medium">
              {failures.length} of {count(checks, 'check')} failed.
            </p>
            <ul className="mt-1 space-y-1">
              {[...new Set(failures.map(({ problem }) => problem))].map((problem) => (
                <li key={problem}>{problem}</li>
              ))}
            </ul>
          </Notice>
        )}
      </div>
    </Card>
  );
}
