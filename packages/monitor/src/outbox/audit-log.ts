import type { Destination, MonitorOptions } from '../options.ts';
import type { Notice } from '../records.ts';
import { type Desk, MONITOR } from '../storage/desk.ts';

export const AUDIT_LOG = 'the audit log';

/** A fix has entries of its own. */
const ALERTS: ReadonlyArray<Notice['type']> = ['opened', 'worsened', 'recurred', 'resolved'];

export const isAudited = ({ auditedScanners = [] }: MonitorOptions, { type, finding }: Notice): boolean =>
  ALERTS.includes(type) && auditedScanners.includes(finding.scanner);

/** The log has its own transactions, so an alert reaches it as it reaches any destination: through the outbox. */
export const auditLogOf = ({ executor, call }: Desk): Destination => ({
  name: AUDIT_LOG,
  async send({ headline, text, incident }) {
    const alert = { summary: headline, detail: `${text} (incident ${incident})` };
    await (await executor.gate()).auditAlert(alert, { ...call, ...MONITOR });
  },
});
