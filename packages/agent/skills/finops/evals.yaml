scenarios:
  - question: what did gpus cost us in may
    tools: [finops_cost]
  - question: how much co2 does the nightly training emit
    tools: [finops_carbon]
  - question: which namespace wastes the most money
    tools: [k8s_capacity]
