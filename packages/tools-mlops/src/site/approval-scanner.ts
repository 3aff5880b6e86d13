import { count, groupBy } from '@exaops/core';
import { wordOf } from '../drift/stream.ts';
import type { MlScanner, Sighting } from '../scan/scanner.ts';
import { minuteOf } from '../words.ts';
import { type Approval, pendingApprovals } from './approvals.ts';
import { shortCommit } from './wire.ts';

const DAY_MS = 86_400_000;
const ADVICE_AFTER_MS = DAY_MS;
/** Longer than a long weekend, so it was probably forgotten. */
const WARNING_AFTER_MS = 4 * DAY_MS;

const askedAt = ({ requestedAt }: Approval): number => Date.parse(requestedAt ?? '');

export const approvalScanner: MlScanner = {
  id: 'approval_waiting',
  category: 'training',
  finds: "code changes that have long awaited approval in a site's control plane",
  applies: (mlops) => mlops.controlPlane.isConfigured,
  async scan({ mlops, call }, gaps) {
    const pending = await pendingApprovals(mlops, call.signal);
    const waited = (approval: Approval): number => mlops.now() - askedAt(approval);
    for (const { model, commit } of pending.filter((each) => Number.isNaN(askedAt(each))))
      gaps.push({
        reason: `The control plane does not say since when commit ${shortCommit(commit)} of ${model} awaits approval.`,
        remedy: 'See exa approvals list.',
        model,
      });

    const late = pending.filter((each) => waited(each) >= ADVICE_AFTER_MS).sort((a, b) => askedAt(a) - askedAt(b));
    return [...groupBy(late, ({ model }) => model)].map(([model, changes]): Sighting => {
      const oldest = changes[0] as Approval;
      const since = new Date(askedAt(oldest)).toISOString();
      return {
        severity: waited(oldest) >= WARNING_AFTER_MS ? 'warning' : 'info',
        resource: { kind: 'Model', name: model },
        title: 'A change awaits approval',
        cause: `${model} has ${count(changes.length, 'code change')} awaiting approval for over a day, the first since ${minuteOf(since)}. A change is not trained until it is approved.`,
        since,
        evidence: changes.map(({ commit, requestedBy = 'someone', message }) => ({
          source: 'status',
          observation: `Commit ${shortCommit(commit)}, asked for by ${requestedBy}${message ? `: ${message}` : '.'}`,
        })),
        // Only a person can judge code, so there is no fix.
        advice: `Review it, and run exa approvals approve ${wordOf(model)} or exa approvals reject ${wordOf(model)}. Each decides the newest change.`,
        more: { operation: 'approvals_list', input: {} },
      };
    });
  },
};
