import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { authorizeKey, isOpenToToken } from '../src/access/rules.ts';
import { createExa } from '../src/index.ts';

/** Every operation by its reach and standing. A change here changes who may call it, so docs/access.md follows. */
const TABLE = {
  reviewed: `
    inbox_acknowledge inbox_claim inbox_list inbox_mute inbox_mutes inbox_release inbox_resolve inbox_restore
    inbox_snooze inbox_unmute incidents_list incidents_show incidents_timeline monitor_events monitor_findings monitor_fixes
    monitor_status trust usage_budget usage_cost usage_tool_chains usage_tool_stats usage_tools views_add views_clone
    views_components views_create views_data views_delete views_edit views_get views_list views_press views_remove
    views_restore views_share views_show views_undo views_unshare views_update views_versions`,
  personal: `
    actions_approve actions_deny actions_list actions_show actions_undo agent_feedback agent_status audit
    audit_export get_howto list_docs mcp_capabilities memory_add_baseline memory_add_fact memory_audit memory_delete
    memory_export memory_import memory_list memory_review_approve memory_review_list memory_review_queue
    memory_review_reject memory_stats plans_list plans_show plans_versions
    read_doc recall_baseline recall_memory recall_patterns record_procedure
    remember_preference route search_docs search_knowledge sessions_history sessions_list sessions_rename skills_list tools_list tools_show`,
  credentials: `
    approvals_approve approvals_list approvals_reject ask audit_site diagnose drift_auto_retrain_status
    drift_baseline drift_ingest drift_input drift_reset drift_status drift_trigger fairness finops_budget_status
    finops_carbon finops_cost fix k8s_apis k8s_apply k8s_apply_access k8s_argo_sync k8s_capacity k8s_cordon
    k8s_delete_pod k8s_deny_all k8s_describe k8s_drain k8s_events k8s_git_patch k8s_gitops k8s_graph k8s_health k8s_list
    k8s_logs k8s_raise_memory k8s_restart k8s_risk k8s_rollback k8s_scale k8s_set_image k8s_set_resources
    k8s_timeline k8s_uncordon metrics_alerts metrics_baseline metrics_check metrics_list metrics_query
    metrics_recipe metrics_recipes metrics_trend models_cost models_datasets models_diff models_info models_lineage
    models_list models_rollback modelzoo_config modelzoo_events modelzoo_set_config modelzoo_status modelzoo_sync
    pipeline_cancel pipeline_deployments pipeline_list pipeline_logs pipeline_predict pipeline_promote pipeline_runs
    pipeline_validate_model predict report retrain retrain_status scaffold_create scaffold_preview scan serve_check
    serve_deploy serve_models serve_raise_memory serve_reload serve_requests serve_stats serve_traffic services_list
    services_logs services_restart services_start services_stop slo slo_delete slo_set slo_status status why`,
  'credentials, for admins': `
    drift_auto_retrain_disable drift_auto_retrain_enable finops_budget_delete finops_budget_set`,
  shared: `
    actions_pause actions_resume docs_remove inbox_run mcp_read mcp_servers mcp_tools memory_consolidate
    monitor_simulate plans_awaiting plans_cancel plans_check plans_delete plans_follow plans_run
    plans_runs plans_save plans_status plans_usage postmortem skills_correct
    skills_delete skills_edit skills_forget skills_new skills_review skills_show skills_test skills_usage`,
  'shared, for operators': `
    audit_verify docs_ingest mcp_disable mcp_enable monitor_rollback trust_set`,
  'shared, for root-tenant': `
    eval_history incidents_investigate monitor_pause monitor_resume`,
  server: `
    mcp_call`,
  'server, for operators': `
    audit_rotate_key db_backup db_prune db_restore db_status doctor fleet_apis fleet_capacity fleet_clusters fleet_describe fleet_events fleet_gitops
    fleet_graph fleet_list fleet_logs fleet_metrics_alerts fleet_metrics_baseline fleet_metrics_check
    fleet_metrics_list fleet_metrics_query fleet_metrics_recipe fleet_metrics_recipes fleet_metrics_trend fleet_risk
    fleet_scan fleet_timeline fleet_why k8s_compare k8s_fleet watch worker`,
  'server, for root-tenant': `
    monitor_alertmanager`,
};

it('pins who may call each operation', async () => {
  const EXA_HOME = mkdtempSync(join(tmpdir(), 'exa-access-'));
  const exa = await createExa({ env: { EXA_HOME } });
  onTestFinished(() => exa.close().then(() => rmSync(EXA_HOME, { recursive: true })));
  const declared = exa.executor.operations.map(({ name, access: { reach = 'server', standing } = {} }) => [
    name,
    standing ? `${reach}, for ${standing}` : reach,
  ]);
  const pinned = Object.entries(TABLE).flatMap(([row, names]) => names.match(/\w+/g).map((name) => [name, row]));
  expect(Object.fromEntries(declared)).toEqual(Object.fromEntries(pinned));
});

it("closes an operation that declares nothing to an admin's token, and to a key that is kept to namespaces", () => {
  const operation = { name: 'new', cli: { words: ['new'] } };
  expect(isOpenToToken(operation, { isAdmin: true, isRebuilt: true })).toBe(false);
  expect(() => authorizeKey({ namespacesOf: () => ['shop'] }, 'kim', operation)).toThrow(
    'records of shop, so it cannot run exa new',
  );
});
