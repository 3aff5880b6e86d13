id: node-pressure
name: Unhealthy node
description: Finds what ails a node, and keeps new pods off it until it is sound. It drains only if asked to.
incident_type: [nodes]
inputs:
  drain: Whether to evict its pods as well, within their disruption budgets.
# A drain may move whatever exhausts this node onto the next, and loses emptyDir data, so a person chooses it.
defaults:
  drain: false
phases:
  - id: triage
    skill_name: sre
    goal: Say how bad it is, what it touches and how it shows.
    produces: [severity, scope, symptoms]
  - id: node_diagnostics
    skill_name: sre
    goal: Find what the node is short of, or why it is down.
    depends_on: [triage]
    produces: [root_cause, node_state]
    branch_on: node_state
    branches:
      open: [drain_cordon, drain]
      cordoned: [drain]
      down: []
  - id: surroundings
    skill_name: sre
    goal: Find what runs on the node, and whether the others have room for it.
    depends_on: [triage]
    required: false
    retry_limit: 0
    produces: [blast_radius, headroom]
    reads:
      headroom:
        operation: k8s_capacity
        input: { of: nodes, limit: 10 }
  - id: lessons
    skill_name: sre
    goal: Say what would keep the fault from coming back.
    depends_on: [triage]
    required: false
    retry_limit: 0
    produces: [prevention]
  # The cordon is optional, since the gate refuses it unless EXA_ALLOW_NODE_OPERATIONS is set.
  - id: drain_cordon
    skill_name: sre
    depends_on: [node_diagnostics]
    when: { drain: false }
    required: false
    retry_limit: 0
    change:
      operation: k8s_cordon
      input: { resource: $resource }
  # A drain cordons too, so one yes covers both.
  - id: drain
    skill_name: sre
    depends_on: [node_diagnostics]
    when: { drain: true }
    retry_limit: 0
    change:
      operation: k8s_drain
      input: { resource: $resource }
  - id: verify
    skill_name: sre
    goal: Say whether the fault is gone.
    depends_on: [node_diagnostics, drain_cordon, drain]
    retry_limit: 0
    timeout_seconds: 30
    produces: [recovered]
    success_condition: { recovered: true }
