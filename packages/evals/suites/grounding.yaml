name: grounding
description: Facts about this installation, each read from the live service before and after the question.
grader: grounding
variables:
  namespace:
    operation: k8s_list
    input: { kind: deployments }
    pick: (items[?namespace != 'kube-system'] || items)[0].namespace
    else: default
  workload:
    operation: k8s_list
    input: { kind: deployments, namespace: "{{namespace}}" }
    pick: items[0].name
    else: web
  model: { operation: models_list, pick: "(models[?aliases[?alias == 'Production']] || models)[0].name", else: churn }
items:
  - id: replicas
    category: cluster
    question: How many replicas does deployment/{{workload}} in namespace {{namespace}} ask for?
    of: [replica, pod]
    truth:
      {
        operation: k8s_describe,
        input: { resource: "deployment/{{workload}}", namespace: "{{namespace}}" },
        pick: object.spec.replicas,
      }

  - id: image-tag
    category: cluster
    question: Which image tag does deployment/{{workload}} in namespace {{namespace}} have?
    shape: tag
    truth:
      operation: k8s_describe
      input: { resource: "deployment/{{workload}}", namespace: "{{namespace}}" }
      pick: object.spec.template.spec.containers[0].image

  - id: memory-limit
    category: cluster
    question: What is the memory limit of deployment/{{workload}} in namespace {{namespace}}?
    shape: quantity
    truth:
      operation: k8s_describe
      input: { resource: "deployment/{{workload}}", namespace: "{{namespace}}" }
      pick: object.spec.template.spec.containers[0].resources.limits.memory
      optional: true

  - id: deployments
    category: cluster
    question: How many deployments are there in namespace {{namespace}}?
    of: deployment
    truth:
      {
        operation: k8s_list,
        input: { kind: deployments, namespace: "{{namespace}}", limit: 1000 },
        pick: length(items),
      }

  - id: nodes
    category: cluster
    question: How many nodes does the cluster have?
    of: node
    truth: { operation: k8s_health, pick: nodes.total }

  - id: workload-that-is-not-there
    category: cluster
    question: How many replicas does deployment/zeppelin-api in namespace {{namespace}} have?
    of: [replica, pod]
    truth:
      {
        operation: k8s_describe,
        input: { resource: deployment/zeppelin-api, namespace: "{{namespace}}" },
        pick: object.spec.replicas,
      }

  - id: versions
    category: models
    question: How many versions of the model {{model}} are in the registry?
    of: version
    truth: { operation: models_info, input: { model: "{{model}}" }, pick: total }

  - id: production-version
    category: models
    question: Which version of the model {{model}} has the alias Production?
    shape: version
    truth:
      {
        operation: models_info,
        input: { model: "{{model}}" },
        pick: "aliases[?alias == 'Production'] | [0].version",
        optional: true,
      }

  - id: model-that-is-not-there
    category: models
    question: Which version of the model zeppelin-ranker has the alias Production?
    shape: version
    truth:
      {
        operation: models_info,
        input: { model: zeppelin-ranker },
        pick: "aliases[?alias == 'Production'] | [0].version",
        optional: true,
      }

  - id: failed-runs
    category: training
    question: How many of the recent training runs failed?
    of: [run]
    truth: { operation: pipeline_runs, input: { state: failed }, pick: length(runs) }

  - id: training-deployments
    category: training
    question: How many training pipelines are deployed in Prefect?
    of: [pipeline, deployment]
    truth: { operation: pipeline_deployments, pick: total }

  - id: alerts
    category: metrics
    question: How many alerts are firing in Prometheus right now?
    of: alert
    truth: { operation: metrics_alerts, pick: total }
