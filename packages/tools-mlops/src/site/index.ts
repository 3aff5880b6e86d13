import type { Part } from '../part.ts';
import { approvalScanner } from './approval-scanner.ts';
import { approvals } from './approvals.ts';
import { siteAudit } from './audit.ts';
import { approve, reject } from './decide.ts';
import { events, freshness, sync } from './modelzoo.ts';
import { config, setConfig } from './modelzoo-config.ts';
import { createScaffold, previewScaffold } from './scaffold.ts';
import { SERVICE_OPERATIONS } from './services.ts';

export { pendingApprovals } from './approvals.ts';
export { describeOnSite, siteModels } from './site-models.ts';

export const site: Part = {
  operations: [
    siteAudit,
    approvals,
    approve,
    reject,
    freshness,
    events,
    config,
    sync,
    setConfig,
    previewScaffold,
    createScaffold,
    ...SERVICE_OPERATIONS,
  ],
  scanners: [approvalScanner],
};
