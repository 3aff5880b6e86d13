scenarios:
  - question: any feature drift on the pricing model
    tools: [drift_status, drift_input]
  - question: has the accuracy of the ranker dropped
    tools: [metrics_list]
  - question: how slow is inference today
    tools: [metrics_query]
  - question: is the platform healthy?
    tools: [status]
  - question: diagnose the platform
    tools: [diagnose]
  - question: which services are running
    also: [sre]
    tools: [services_list]
  - question: request counts, errors and latency for all served models
    also: [slo_management]
    tools: [serve_stats]
  - question: is model serving answering
    tools: [serve_check]
