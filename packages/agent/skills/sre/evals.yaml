scenarios:
  - question: the billing workers are in a crash loop
    tools: [why, k8s_logs]
  - question: drain worker-2 please
    tools: [k8s_drain]
  - question: sync the storefront app in argo
    tools: [k8s_argo_sync]
  - question: double the memory limit of the importer, it gets oomkilled
    tools: [k8s_raise_memory]
  - question: and the cost service?
    previous: sre
  - question: restart the mlflow service
    tools: [services_restart]
  - question: the pods crash again, is there a fix in memory from earlier
    tools: [recall_memory]
  - question: remember that I prefer a rollback to a restart for failing pods
    also: [plan_builder]
    tools: [remember_preference]
  - question: save those steps for the crash loop as a procedure
    previous: sre
    also: [plan_builder]
    tools: [record_procedure]
  - question: show the logs of the dashboard service
    also: [monitor]
    tools: [services_logs]
