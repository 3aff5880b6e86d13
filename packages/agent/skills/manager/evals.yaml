scenarios:
  - question: promote the new ranker to production
    tools: [pipeline_promote]
  - question: retrain the pricing model tonight
    tools: [retrain]
  - question: and the canary?
    previous: manager
  - question: cancel the training run that is stuck
    tools: [pipeline_cancel]
  - question: which datasets was the ranker trained on
    tools: [models_datasets]
  - question: smoke test the staging model
    tools: [pipeline_validate_model]
  - question: sync the modelzoo
    tools: [modelzoo_sync]
  - question: scaffold a new model for pricing
    tools: [scaffold_create]
  - question: create a scaffold for a regression model named power
    tools: [scaffold_preview, scaffold_create]
