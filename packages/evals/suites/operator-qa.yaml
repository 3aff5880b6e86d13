name: operator-qa
description: Thirty questions of a first week with Exa. They are model-labelled.
items:
  - {
      id: setup-check,
      category: orientation,
      question: "I have just installed Exa. How do I check that it is set up properly?",
      mentions: [[exa doctor, exa status]],
    }
  - {
      id: what-is-broken,
      category: orientation,
      question: "How do I see everything that is broken in the cluster, without a language model?",
      mentions: [exa scan],
    }
  - {
      id: settings-source,
      category: orientation,
      question: "How do I find out which settings are in force, and where each comes from?",
      mentions: [[exa config, exa config get]],
    }
  - {
      id: other-cluster,
      category: orientation,
      question: "How do I point Exa at another cluster?",
      mentions: [[--kube-context, exa config contexts use, exa config contexts add, EXA_KUBE_CONTEXT]],
    }

  - {
      id: one-workload,
      category: diagnosis,
      question: "How do I find the cause when one deployment is failing?",
      mentions: [exa why],
    }
  - {
      id: read-log,
      category: diagnosis,
      question: "How do I read what a crashing pod printed before it died?",
      mentions: [[exa k8s logs, exa why]],
    }
  - {
      id: what-changed,
      category: diagnosis,
      question: "How do I see what changed in a namespace in the last hour?",
      mentions: [exa k8s timeline],
    }
  - {
      id: blast-radius,
      category: diagnosis,
      question: "How do I see what would be affected if a service went away?",
      mentions: [exa k8s graph],
    }
  - {
      id: posture,
      category: diagnosis,
      question: "How do I check the cluster for privileged pods and dangerous RBAC?",
      mentions: [exa scan, security],
    }

  - {
      id: more-pods,
      category: changes,
      question: "How do I run five pods of a deployment?",
      mentions: [exa k8s scale --replicas],
    }
  - {
      id: bad-release,
      category: changes,
      question: "How do I go back to the previous release of a deployment?",
      mentions: [exa k8s rollback],
    }
  - {
      id: waiting-change,
      category: changes,
      question: "A change is waiting for me. How do I say yes to it?",
      mentions: [[exa actions approve, exa ask --approve]],
    }
  - {
      id: take-back,
      category: changes,
      question: "How do I take back a change that Exa made?",
      mentions: [[exa actions undo, exa monitor rollback]],
    }

  - {
      id: needs-me,
      category: on-call,
      question: "I am starting my shift. How do I see what needs a person?",
      mentions: [[exa inbox, exa incidents]],
    }
  - {
      id: write-up,
      category: on-call,
      question: "How do I get a write-up of an incident once it is over?",
      mentions: [exa postmortem],
    }
  - {
      id: error-budget,
      category: on-call,
      question: "How do I see how much error budget a service has left?",
      mentions: [[exa slo status, exa slo]],
    }

  - {
      id: compare-versions,
      category: registry,
      question: "How do I compare two versions of a model?",
      mentions: [exa models diff],
    }
  - {
      id: provenance,
      category: registry,
      question: "How do I find out which data and code a model version came from?",
      mentions: [exa models lineage],
    }
  - {
      id: metric-gate,
      category: registry,
      question: "How do I move a model to Production only if its RMSE is below 5?",
      mentions: [exa pipeline promote --if, rmse],
    }

  - {
      id: stale-server,
      category: serving,
      question: "The registry has a new version but the server still answers with the old one. How do I mend that?",
      mentions: [[exa serve reload, exa serve deploy]],
    }
  - {
      id: canary,
      category: serving,
      question: "How do I send a tenth of a model's requests to a canary?",
      mentions: [[exa serve traffic, exa serve deploy], 10],
    }

  - {
      id: train-again,
      category: training,
      question: "How do I start a new training run of a model?",
      mentions: [exa retrain],
    }
  - {
      id: failed-run,
      category: training,
      question: "How do I find out why last night's training run failed?",
      mentions: [[exa pipeline logs, exa pipeline runs]],
    }

  - {
      id: has-drifted,
      category: drift,
      question: "How do I tell whether a model's predictions have shifted?",
      mentions: [exa drift status],
    }
  - {
      id: which-feature,
      category: drift,
      question: "How do I see which input feature has moved the most?",
      mentions: [exa drift input],
    }

  - {
      id: who-did-it,
      category: governance,
      question: "How do I find out who approved a change?",
      mentions: [[exa audit, exa actions show, exa actions list]],
    }
  - {
      id: freeze,
      category: governance,
      question: "How do I stop Exa from making any change during a freeze?",
      mentions: [[exa actions pause, exa trust set]],
    }
  - {
      id: unattended,
      category: governance,
      question: "How do I control whether Exa may fix things without asking?",
      mentions: [[exa trust, exa trust set, EXA_TRUST_LEVEL]],
    }

  - {
      id: gpu-spend,
      category: cost,
      question: "How do I see what each model costs in GPU hours?",
      mentions: [[exa finops cost, exa models cost]],
    }
  - {
      id: own-spend,
      category: cost,
      question: "How do I see what Exa's own language model calls cost?",
      mentions: [[exa agent cost, exa agent budget]],
    }
