id: drift-retrain
name: Drift
description: Retrains a model that has drifted, promotes the new version if it passes a gate, and has it served.
incident_type: [drift]
inputs:
  gate: The metrics that the new version must meet, such as 'rmse<5' or 'rmse<=live'.
max_total_duration: 90000
phases:
  - id: triage
    skill_name: monitor
    goal: Say how bad it is, what it touches and how it shows.
    produces: [severity, scope, symptoms]
  - id: diagnose
    skill_name: monitor
    goal: Find which of its predictions and inputs have moved.
    depends_on: [triage]
    produces: [root_cause, fix]
    branch_on: fix
    branches:
      retrain: [retrain]
      drift_trigger: [retrain]
      none: [recheck]
  # Nothing can retrain it, or a newer version has taken over.
  - id: recheck
    skill_name: monitor
    goal: Say whether the drift is gone.
    depends_on: [diagnose]
    retry_limit: 0
    produces: [recovered]
    success_condition: { recovered: true }
  - id: retrain
    skill_name: manager
    depends_on: [diagnose]
    change:
      operation: retrain
      input: { model: $name }
  - id: training
    skill_name: manager
    goal: Say how the training run ended.
    depends_on: [retrain]
    timeout_seconds: 86400
    retry_limit: 0
    produces: [training_state]
    reads:
      training_state:
        operation: retrain_status
        input: { run: $phases.retrain.result.run, wait: true }
        pick: run.type
    success_condition: { training_state: COMPLETED }
  - id: candidate
    skill_name: manager
    goal: Give the number of the newest version.
    depends_on: [training]
    produces: [version]
    reads:
      version:
        operation: models_lineage
        input: { model: $name, version: latest }
        pick: version
  # Somebody else's version may have been registered meanwhile.
  - id: provenance
    skill_name: manager
    goal: Give the id of the training run that made that version.
    depends_on: [candidate]
    retry_limit: 0
    produces: [trained_by]
    reads:
      trained_by:
        operation: models_lineage
        input: { model: $name, version: $phases.candidate.version }
        pick: pipeline.runId
    success_condition: { trained_by: $phases.retrain.result.run }
  - id: comparison
    skill_name: manager
    goal: Compare the new version with the one before.
    depends_on: [provenance]
    required: false
    retry_limit: 0
    produces: [metrics]
    reads:
      metrics:
        operation: models_diff
        input: { model: $name }
  - id: promote
    skill_name: manager
    depends_on: [provenance]
    retry_limit: 0
    change:
      operation: pipeline_promote
      input: { model: $name, from: $phases.candidate.version, if: $inputs.gate }
  - id: serving
    skill_name: manager
    goal: Find a server that still has the old version.
    depends_on: [promote]
    produces: [stale_server]
    branch_on: stale_server
    branches:
      "false": []
      default: [serve]
  # A reload or a KServe rollout, whichever that server needs.
  - id: serve
    skill_name: manager
    depends_on: [serving]
    change:
      operation: fix
      input: { finding: $phases.serving.stale_server }
  - id: verify
    skill_name: manager
    goal: Find a server that still has the old version.
    depends_on: [serving, serve]
    produces: [stale_server]
    success_condition: { stale_server: false }
  # Whether the new version drifts can be told only once it has samples and a baseline of its own.
  - id: watch
    skill_name: monitor
    goal: Say what is known of the new version's drift.
    depends_on: [verify]
    required: false
    retry_limit: 0
    produces: [drift]
    reads:
      drift:
        operation: drift_status
        input: { model: $name }
