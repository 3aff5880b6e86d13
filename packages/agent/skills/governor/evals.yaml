scenarios:
  - question: who approved the rollback on monday
    tools: [audit]
  - question: is anything awaiting approval
    tools: [actions_list]
  - question: is the credit model biased by age
    tools: [fairness]
