import { ExaError } from '@exaops/core';
import { type Principals, ROOT_TENANT } from './principals.ts';

// Who may call what, by the names of operations. Whose records a call then finds is for the operation to say.

/** `*` ends a prefix. */
const among =
  (...patterns: string[]) =>
  (name: string): boolean =>
    patterns.some((pattern) => (pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern));

const isFleet = among('fleet_*', 'k8s_fleet', 'k8s_compare');
const isOfThisMachine = among('doctor', 'watch', 'worker', 'audit_rotate_key');
const isOfAllTenants = among('docs_ingest', 'audit_verify', 'monitor_rollback', 'mcp_enable', 'mcp_disable');

/** What lets a model be retrained unasked, or money be spent unnoticed. */
const isForAdmins = among(
  'drift_auto_retrain_enable',
  'drift_auto_retrain_disable',
  'finops_budget_set',
  'finops_budget_delete',
);

/** There is one monitor, which these steer or whose budget they spend. */
const isForRootTenant = among('monitor_pause', 'monitor_resume', 'monitor_alertmanager', 'incidents_investigate');

/** Each would reach the cluster with Exa's own credentials. */
const usesOwnAccount = among(
  ...['plans_run', 'plans_follow', 'inbox_run'],
  ...['incidents_investigate', 'monitor_simulate', 'monitor_alertmanager'],
);

const isExternal = (name: string): boolean => name.startsWith('mcp_') && name !== 'mcp_capabilities';

/** Each finds only the caller's own records, the documents, or nothing of a cluster. */
export const isPersonal = among(
  ...['ask', 'sessions_*', 'agent_status', 'agent_feedback', 'route', 'tools_list', 'skills_list', 'mcp_capabilities'],
  ...['actions_list', 'actions_show', 'actions_approve', 'actions_deny', 'actions_undo', 'audit', 'audit_export'],
  ...['recall_memory', 'recall_baseline', 'remember_preference', 'record_procedure', 'memory_add_*', 'memory_review_*'],
  ...['memory_stats', 'memory_list', 'memory_audit', 'memory_export', 'memory_import', 'memory_delete'],
  ...['search_knowledge', 'search_docs', 'read_doc', 'list_docs', 'get_howto'],
);

export const takesNoToken = (name: string): boolean =>
  isFleet(name) || isOfThisMachine(name) || usesOwnAccount(name) || isExternal(name);

export function requireStanding({ admins, operators, tenantOf }: Principals, principal: string, name: string): void {
  const refusal = (whom: string): ExaError =>
    new ExaError({
      code: 'forbidden',
      message: `${name} is for ${whom}, and ${principal} is not one.`,
      remedy: 'Ask an admin.',
    });
  if ((isFleet(name) || isOfThisMachine(name) || isOfAllTenants(name)) && !operators.includes(principal))
    throw refusal(admins.includes(principal) ? `the admins of the tenant ${ROOT_TENANT}` : 'admins');
  if (isForAdmins(name) && !admins.includes(principal)) throw refusal('admins');
  if (isForRootTenant(name) && tenantOf(principal) !== ROOT_TENANT)
    throw refusal(`the members of the tenant ${ROOT_TENANT}`);
}
