import { RefreshCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Input } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { CodeBlock } from '../kit/code.tsx';
import { Filters, Select, Input as TextBox } from '../kit/fields.tsx';
import { count } from '../kit/format.ts';
import { Gaps } from '../kit/gaps.tsx';
import { Loaded } from '../kit/states.tsx';
import { LogLines } from './log-lines.tsx';
import type { Why } from './types.ts';

type Request = Input<'k8s_logs'>;

/** It begins with what `why` has read of a failing container. Anything more is read when it is asked for. */
export function Logs({ subject, telling }: { subject: Request; telling: Why['log'] }): ReactNode {
  const [request, setRequest] = useState<Request>();
  const read = useRead('k8s_logs', { ...subject, ...request }, { enabled: Boolean(request) });
  function submit(form: FormData): void {
    const next = { search: String(form.get('search')).trim() || undefined, previous: form.get('run') === 'previous' };
    if (next.search === request?.search && next.previous === request?.previous) read.refetch();
    setRequest(next);
  }
  return (
    <Card title="Logs">
      <div className="space-y-3">
        <form
          onSubmit={(event) => {
            event.preventDefault();
            submit(new FormData(event.currentTarget));
          }}
        >
          <Filters>
            <TextBox
              name="search"
              aria-label="Text to find"
              placeholder="Find in every pod"
              className="flex-1 basis-44"
            />
            <Select name="run" aria-label="Which run">
              <option value="current">This run</option>
              <option value="previous">Before the restart</option>
            </Select>
            <Button type="submit" icon={RefreshCw} isBusy={read.isFetching}>
              Read
            </Button>
          </Filters>
        </form>
        {!request && telling && <LogLines log={telling} />}
        {request && (
          <Loaded read={read}>
            {(log) =>
              'lines' in log ? (
                <LogLines log={log} />
              ) : (
                <>
                  <p className="text-muted text-xs">
                    {count(log.linesMatched, 'line')} in {count(log.containers, 'container')}. {log.omitted}
                  </p>
                  {log.matches.length > 0 && (
                    <CodeBlock label="Log">
                      {log.matches.map(({ count: times, pod, line }) => `${times}× ${pod}  ${line}`).join('\n')}
                    </CodeBlock>
                  )}
                  <Gaps gaps={log.degraded} />
                </>
              )
            }
          </Loaded>
        )}
      </div>
    </Card>
  );
}
