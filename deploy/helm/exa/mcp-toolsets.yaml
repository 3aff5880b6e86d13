# The MCP sidecar's tools, by toolset. A final `*` matches any ending.
#   tools:    all of them, so that an admin can switch the toolset off
#   reads:    those that run with no yes. Each is named in full, so that a newer image's additions need one
#   logs:     reads too, unless rbac.secrets is on: Exa then masks Secrets' values in logs, and the sidecar does not
#   objects:  reads too, as long as the sidecar is kept from Secrets
#   fork:     only the image of openshift/openshift-mcp-server has it
config:
  # configuration_view prints the account's token.
  tools: [configuration_*, targets_list]
  reads: [configuration_contexts_list, targets_list]
core:
  # nodes_log reads any file under a node's /var/log.
  tools: [events_*, namespaces_*, nodes_log, nodes_stats_summary, nodes_top, pods_*, projects_*, resources_*]
  reads:
    - events_list
    - namespaces_list
    - nodes_stats_summary
    - nodes_top
    - pods_get
    - pods_list
    - pods_list_in_namespace
    - pods_top
    - projects_list
  logs: [pods_log]
  objects: [resources_get, resources_list]
helm:
  tools: [helm_*]
  reads: [helm_list]
kcp:
  tools: [kcp_*]
  reads: [kcp_workspace_describe, kcp_workspaces_list]
kiali:
  tools: [kiali_*]
  reads:
    - kiali_get_mesh_status
    - kiali_get_mesh_traffic_graph
    - kiali_get_metrics
    - kiali_get_pod_performance
    - kiali_get_resource_details
    - kiali_get_trace_details
    - kiali_list_mesh_clusters
    - kiali_list_traces
    - kiali_manage_istio_config_read
  logs: [kiali_get_logs]
kubevirt:
  tools: [vm_*]
  reads: [vm_guest_info]
  logs: [vm_troubleshoot]
netobserv:
  tools: [netobserv_*]
  reads: [netobserv_export_flows, netobserv_get_flow_metrics, netobserv_list_flows]
tekton:
  tools: [tekton_*]
  logs: [tekton_pipelinerun_logs, tekton_taskrun_logs]

netedge:
  fork: true
  # The server calls these read-only, but get_router_* enter a pod, and probe_* send to any address that a model names.
  tools: [exec_dns_in_pod, get_coredns_config, get_router_*, get_service_endpoints, inspect_route, netedge_*, probe_*]
  reads: [get_coredns_config, get_service_endpoints, inspect_route, netedge_query_prometheus]
observability:
  fork: true
  # Older images have this as one toolset, and newer ones as observability/metrics, /logs, /traces and /otelcol.
  tools:
    - alertmanager_*
    - execute_instant_query
    - execute_range_query
    - get_alerts
    - get_label_*
    - get_series
    - get_silences
    - list_metrics
    - loki_*
    - otelcol_*
    - prometheus_*
    - show_timeseries
    - tempo_*
  reads:
    - alertmanager_alerts
    - execute_instant_query
    - execute_range_query
    - get_alerts
    - get_label_names
    - get_label_values
    - get_series
    - get_silences
    - list_metrics
    - loki_label_names
    - loki_label_values
    - loki_list_instances
    - otelcol_get_component_schema
    - otelcol_get_versions
    - otelcol_list_components
    - otelcol_validate_config
    - prometheus_query
    - prometheus_query_range
    - show_timeseries
    - tempo_get_trace_by_id
    - tempo_list_instances
    - tempo_search_tag_values
    - tempo_search_tags
    - tempo_search_traces
  logs: [loki_query_range]
openshift:
  fork: true
  # mustgather_* read an archive, which RBAC does not guard.
  tools: [mustgather_*, plan_mustgather]
  reads: [plan_mustgather]
ossm:
  fork: true
  tools: [ossm_*]
  reads:
    - ossm_get_mesh_status
    - ossm_get_mesh_traffic_graph
    - ossm_get_metrics
    - ossm_get_pod_performance
    - ossm_get_resource_details
    - ossm_get_trace_details
    - ossm_list_mesh_clusters
    - ossm_list_traces
    - ossm_manage_istio_config_read
  logs: [ossm_get_logs]
