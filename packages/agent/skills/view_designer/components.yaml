components:
  - name: faults
    description: How many faults the scanners see
    widget: { kind: stat, title: Faults, operation: scan }
  - name: memory_pressure
    description: The containers nearest to their memory limit
    widget:
      kind: bar_list
      title: Memory of the limit
      operation: metrics_recipe
      input: { name: memory_of_limit }
      warning: 0.8
      critical: 0.95
  - name: error_budgets
    description: What is left of each objective's error budget
    widget: { kind: bar_list, title: Error budget left, operation: slo_status }
  - name: model_drift
    description: Whether each model's predictions have drifted
    widget: { kind: status_list, title: Drift, operation: drift_status }
