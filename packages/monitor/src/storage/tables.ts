export const TABLES = {
  states: 'exa_monitor_states',
  findings: 'exa_monitor_findings',
  incidents: 'exa_monitor_incidents',
  timeline: 'exa_monitor_timeline',
  fixes: 'exa_monitor_fixes',
  mutes: 'exa_monitor_mutes',
  outbox: 'exa_monitor_outbox',
  destinations: 'exa_monitor_destinations',
  investigations: 'exa_monitor_investigations',
} as const;

/** Every table holds JSON records. The columns between the key and the record are copies to search by. */
export interface Row {
  /** The tenant and the target. */
  monitor: string;
  id: string;
  status: string;
  /** What it belongs to: an incident, or a destination. */
  parent: string;
  namespace: string;
  /** A fix's resource, and the id of its action. */
  subject: string;
  action: string;
  /** What its reader must be allowed to read, as `audienceOf` writes it. */
  audience: string;
  at: string;
  due_at: string | null;
  record: string;
}
