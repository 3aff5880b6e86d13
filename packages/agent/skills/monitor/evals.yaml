scenarios:
  - question: any feature drift on the pricing model
    tools: [drift_status, drift_input]
  - question: has the accuracy of the ranker dropped
    tools: [metrics_list]
  - question: how slow is inference today
    tools: [metrics_query]
