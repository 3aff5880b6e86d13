import type { ReactNode } from 'react';
import type { Drawn } from './drawn.ts';
import { HealthIcon } from './health.tsx';
import { Named } from './named.tsx';
import { Rows } from './rows.tsx';

export function StatusListWidget({ widget, data }: Drawn<'status_list'>): ReactNode {
  return (
    <Rows label={widget.title} items={data.items} className="divide-y">
      {({ label, status, detail, health, resource }) => (
        <div className="flex gap-2 py-2">
          <HealthIcon health={health} className="mt-0.5" />
          <div className="min-w-0 flex-1">
            <p className="flex flex-wrap gap-x-3">
              <span className="min-w-0 font-medium">
                <Named resource={resource}>{label}</Named>
              </span>
              {status && <span className="min-w-0">{status}</span>}
            </p>
            {detail && <p className="text-muted text-xs leading-5">{detail}</p>}
          </div>
        </div>
      )}
    </Rows>
  );
}
