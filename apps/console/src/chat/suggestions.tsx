import { Activity, ArrowRight, LayoutDashboard, type LucideIcon, ShieldCheck, Stethoscope } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession } from '../api/session.ts';
import type { Finding } from '../api/types.ts';
import { useProblems } from '../incidents/problems.ts';
import { SeverityBadge } from '../kit/badge.tsx';
import { nameOf } from '../kit/paths.ts';
import { Loading } from '../kit/states.tsx';

function questionOn({ resource }: Finding): string {
  if (resource.kind.toLowerCase() === 'model') return `What is wrong with the model ${resource.name}?`;
  return `What is wrong with ${nameOf(resource)}${resource.namespace ? ` in namespace ${resource.namespace}` : ''}?`;
}

interface RowProps {
  question: string;
  /** Why it is suggested. */
  finding?: Finding;
  icon?: LucideIcon;
  onAsk(question: string): void;
}

function Row({ question, finding, icon: Icon, onAsk }: RowProps): ReactNode {
  return (
    <li>
      <button
        type="button"
        onClick={() => onAsk(question)}
        className="-outline-offset-2 flex w-full items-center gap-3 px-4 py-2.5 text-left hover:bg-sunken"
      >
        {Icon && <Icon aria-hidden className="size-4 shrink-0 text-muted" />}
        <span className="min-w-0 flex-1 space-y-1">
          <span className="wrap-anywhere block">{question}</span>
          {finding && (
            <span className="flex items-center gap-2 text-muted text-xs">
              <SeverityBadge severity={finding.severity} /> <span className="truncate">{finding.title}</span>
            </span>
          )}
        </span>
        <ArrowRight aria-hidden className="size-4 shrink-0 text-muted" />
      </button>
    </li>
  );
}

const LIST = 'divide-y overflow-clip rounded-lg border bg-surface empty:hidden';

/** Questions to begin with: on the worst of what is wrong now, and then on what this installation can do. */
export function Suggestions({ onAsk }: Pick<RowProps, 'onAsk'>): ReactNode {
  const { has } = useSession();
  const { data, isPending } = useProblems({ limit: 3 });
  const findings = data?.problems.map(({ finding }) => finding) ?? [];
  const questions = new Map(findings.toReversed().map((finding) => [questionOn(finding), finding]));
  const namespace = findings.find(({ resource }) => resource.namespace)?.resource.namespace;
  const where = namespace ? `namespace ${namespace}` : 'the cluster';
  return (
    <div className="space-y-4">
      <div className="space-y-1">
        <h2 className="font-semibold text-xl tracking-tight">What do you want to know?</h2>
        <p className="text-muted">Exa looks first, shows its evidence, and proposes the exact change.</p>
      </div>
      {isPending && <Loading />}
      <ul aria-label="Questions on what is wrong now" className={LIST}>
        {[...questions].reverse().map(([question, finding]) => (
          <Row key={question} question={question} finding={finding} onAsk={onAsk} />
        ))}
      </ul>
      {!isPending && (
        <ul aria-label="Other questions" className={LIST}>
          <Row icon={Stethoscope} question="What needs my attention first?" onAsk={onAsk} />
          {has('k8s_list') && (
            <Row icon={LayoutDashboard} question={`Build me a dashboard for ${where}`} onAsk={onAsk} />
          )}
          {has('k8s_list') && (
            <Row icon={ShieldCheck} question={`What are the security risks in ${where}?`} onAsk={onAsk} />
          )}
          {has('drift_status') && <Row icon={Activity} question="Has any model drifted?" onAsk={onAsk} />}
        </ul>
      )}
    </div>
  );
}
