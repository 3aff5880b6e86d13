name: cli-coverage
description: A use case for every command. They are model-labelled.
grader: commands
sample: 25
items:
  - { command: ask, question: "Put one question in plain English from a script, and get one reply." }
  - { command: chat, question: "Hold a back-and-forth conversation in the terminal during an outage." }
  - { command: server, question: "Give the team the API, the monitor and the web console on one port." }
  - { command: mcp serve, question: "Let a coding assistant in my editor use these tools." }
  - { command: completion, question: "Make the Tab key finish words in my shell." }
  - { command: agent sessions, question: "Find yesterday's conversation so that I can go on with it." }
  - { command: agent rename, question: "Give a conversation a title that I will recognise later." }
  - { command: agent history, question: "Read again what was said in an earlier conversation." }
  - { command: agent budget, question: "Check how much of today's allowance for language model calls is left." }
  - { command: agent cost, question: "Tell my manager what the assistant's own tokens came to this month." }
  - { command: agent usage, question: "See each tool call that the assistant made, the latest first." }
  - { command: agent usage stats, question: "Find the assistant's tools that fail most or take longest." }
  - { command: agent usage chains, question: "Learn which tool the assistant tends to call after which." }
  - {
      command: mcp capabilities,
      question: "See what another assistant would be offered if I connected it to this one.",
    }
  - { command: mcp servers, question: "Check which external tool servers are connected, and whether they are up." }
  - { command: mcp tools, question: "See what the external tool servers offer, and which of it needs a yes." }
  - { command: mcp read, question: "Invoke a harmless, look-only tool of an external tool server." }
  - { command: mcp call, question: "Invoke a tool of an external tool server that changes something." }
  - { command: mcp enable, question: "Switch an external tool server back on for everybody." }
  - { command: mcp disable, question: "Switch a misbehaving external tool server off for everybody." }
  - { command: scan, question: "Get a list of everything that is broken in the cluster, worst first." }
  - { command: why, question: "Learn the cause of one deployment's failure, with the evidence." }
  - { command: k8s list, question: "See all the StatefulSets of a namespace with their state." }
  - { command: k8s describe, question: "Look at one object's whole spec and status." }
  - { command: k8s events, question: "See the warnings that Kubernetes has recently recorded about a workload." }
  - { command: k8s logs, question: "Read what a crashing container printed." }
  - { command: k8s timeline, question: "Line up rollouts, restarts and alerts by time to see what came first." }
  - { command: k8s graph, question: "Find out what would break if I removed a ConfigMap." }
  - { command: k8s capacity, question: "Check whether the nodes have room for more, or which pods are oversized." }
  - { command: k8s gitops, question: "Check whether Argo CD or Flux has every application in sync." }
  - { command: k8s apis, question: "Find the deprecated resource versions that are in use before an upgrade." }
  - { command: k8s risk, question: "Judge how dangerous a planned change to a workload is." }
  - { command: k8s health, question: "Get a quick count of the nodes and pods that are ready." }
  - { command: fix, question: "Apply the remedy that comes with a finding, given its id." }
  - { command: k8s scale, question: "Run more copies of a deployment ahead of a sale." }
  - { command: k8s restart, question: "Bounce all the pods of a deployment without changing its spec." }
  - { command: k8s rollback, question: "Go back to a deployment's previous revision after a bad release." }
  - { command: k8s set image, question: "Move a container to a newer tag." }
  - { command: k8s set resources, question: "Give a container exactly the CPU request and limit that I choose." }
  - { command: k8s raise-memory, question: "Double the limit of a container that keeps getting OOMKilled." }
  - { command: k8s delete-pod, question: "Get rid of one stuck pod so that a new one takes its place." }
  - { command: k8s apply, question: "Create the Deployment and Service that are in a YAML file." }
  - { command: k8s apply-access, question: "As an admin, create the RoleBinding that is in a YAML file." }
  - { command: k8s cordon, question: "Keep new pods off a suspect node, and leave the present ones running." }
  - { command: k8s uncordon, question: "Let a repaired node take pods again." }
  - { command: k8s drain, question: "Empty a node before its maintenance." }
  - { command: k8s deny-all, question: "Cut a compromised namespace off from the network." }
  - { command: k8s argo-sync, question: "Make Argo CD bring an application up to date now." }
  - { command: k8s git-patch, question: "Change a workload in its repository, so that GitOps does not revert it." }
  - {
      command: fleet clusters,
      question: "See which of the kubeconfig's environments I can reach, and who I am in each.",
    }
  - { command: fleet compare, question: "See how one deployment differs between the staging and production clusters." }
  - { command: fleet scan, question: "Find everything that is broken in all of our clusters at once." }
  - { command: fleet why, question: "Learn the cause of one deployment's failure in every cluster." }
  - { command: fleet list, question: "See the deployments of every cluster in one go." }
  - { command: fleet describe, question: "Look at one object's whole spec in every cluster." }
  - { command: fleet events, question: "See the recent Kubernetes warnings of every cluster." }
  - { command: fleet logs, question: "Search what a workload printed, in every cluster." }
  - { command: fleet timeline, question: "Line up rollouts, restarts and alerts by time in every cluster." }
  - { command: fleet graph, question: "See what depends on a service in every cluster." }
  - { command: fleet capacity, question: "Find which of our clusters has room for more." }
  - { command: fleet gitops, question: "Check that Argo CD or Flux is in sync in every cluster." }
  - { command: fleet apis, question: "Find the deprecated resource versions in use in every cluster." }
  - { command: fleet risk, question: "Judge how dangerous a workload's last rollout was in every cluster." }
  - { command: fleet metrics query, question: "Evaluate one PromQL expression in every cluster." }
  - { command: fleet metrics list, question: "Find which series names each cluster's Prometheus has." }
  - { command: fleet metrics check, question: "Validate one PromQL expression against every cluster's Prometheus." }
  - { command: fleet metrics alerts, question: "See what is firing in every cluster's Prometheus." }
  - { command: fleet metrics recipes, question: "See which ready-made queries work in each cluster." }
  - { command: fleet metrics recipe, question: "Run the ready-made query for pod restarts in every cluster." }
  - {
      command: fleet metrics baseline,
      question: "Spot workloads that use more than they normally do, in every cluster.",
    }
  - { command: fleet metrics trend, question: "Forecast when disks will fill in every cluster." }
  - { command: fleet run, question: "Use a read tool that I name in several clusters." }
  - { command: metrics query, question: "Evaluate a PromQL expression that I wrote." }
  - { command: metrics list, question: "Find the name of the series that counts HTTP requests." }
  - { command: metrics check, question: "Learn why my PromQL expression returns nothing." }
  - { command: metrics alerts, question: "See what is firing in Prometheus right now." }
  - { command: metrics recipes, question: "Browse the ready-made queries that work with our Prometheus." }
  - { command: metrics recipe, question: "Get CPU by pod without writing any PromQL." }
  - { command: metrics baseline, question: "Tell whether a workload's memory is unusual against the past week." }
  - { command: metrics trend, question: "Forecast when a growing volume will be full." }
  - { command: status, question: "See at a glance whether MLflow, Prefect and the model servers are up." }
  - { command: diagnose, question: "Find everything that is wrong with our models, their serving and their training." }
  - { command: report, question: "Produce a Markdown summary of the ML platform for the weekly meeting." }
  - { command: models list, question: "See everything that is in the MLflow registry." }
  - { command: models info, question: "See one model's versions and aliases, and where it is served." }
  - { command: models diff, question: "Compare the metrics of two versions before choosing one." }
  - { command: models lineage, question: "Trace which code and data a version was built from." }
  - { command: models datasets, question: "See which data the registered models were trained on." }
  - { command: pipeline promote, question: "Make the Staging version Production, but only if its error is low enough." }
  - { command: models rollback, question: "Point Production back at the version that it had before." }
  - { command: serve models, question: "Check which versions the inference servers really have loaded." }
  - { command: serve check, question: "Find out whether every model that is served really answers a request." }
  - { command: serve stats, question: "Compare the load, failures and response time of all models in one table." }
  - { command: serve requests, question: "See how much load each served version gets, and how much of it fails." }
  - { command: predict, question: "Send one row of features to a served model and see what it says." }
  - {
      command: pipeline predict,
      question: "Send an embedding through the site's whole inference path, traffic split included.",
    }
  - { command: pipeline validate-model, question: "Smoke-test a served model against a latency limit." }
  - { command: serve reload, question: "Make the inference server pick up the version that was just promoted." }
  - { command: serve traffic, question: "Send a tenth of a model's requests to its canary." }
  - { command: serve deploy, question: "Roll a registered version out to its KServe InferenceService." }
  - { command: serve raise-memory, question: "Give a KServe predictor that gets OOMKilled a higher limit." }
  - { command: retrain, question: "Start a new training run for a stale model." }
  - { command: retrain-status, question: "Check whether the training run that I started has finished." }
  - { command: pipeline list, question: "See which models can be trained again, and on which data." }
  - { command: pipeline deployments, question: "Check that each Prefect flow has a worker that would pick it up." }
  - { command: pipeline runs, question: "See the latest training jobs and how they ended." }
  - { command: pipeline logs, question: "Learn why last night's training failed." }
  - { command: pipeline cancel, question: "Stop a training job that was started by mistake." }
  - { command: drift status, question: "Check whether any model's predictions have shifted from what was normal." }
  - { command: drift input, question: "Find which feature's distribution has moved the most." }
  - { command: drift ingest, question: "Load a CSV of recent predictions, so that shifts can be measured." }
  - { command: drift baseline, question: "Declare a model's present predictions to be the new normal." }
  - { command: drift reset, question: "Throw away what was recorded as a model's normal predictions." }
  - {
      command: drift auto-retrain status,
      question: "See which models are enrolled to be trained again when their predictions shift.",
    }
  - {
      command: drift auto-retrain enable,
      question: "Enrol a model to be trained again whenever its predictions shift.",
    }
  - {
      command: drift auto-retrain disable,
      question: "Stop a model from being trained again when its predictions shift.",
    }
  - {
      command: drift trigger,
      question: "From cron, start training for every enrolled model whose predictions have shifted.",
    }
  - { command: fairness, question: "Check whether a model errs more for one group of customers than another." }
  - { command: finops cost, question: "See which project used the most GPU hours this month." }
  - { command: finops carbon, question: "Estimate the CO2 of our training for a sustainability report." }
  - { command: models cost, question: "See what each version of one model took to train, in money." }
  - { command: finops budget status, question: "Check how close each team is to its GPU spending cap." }
  - { command: finops budget set, question: "Give a project a monthly cap on GPU hours." }
  - { command: finops budget delete, question: "Remove a project's cap on GPU spending." }
  - { command: audit site, question: "Read the ExaMLOps dashboard's own record of who did what." }
  - { command: approvals list, question: "See which code changes to models wait for a sign-off before training." }
  - { command: approvals approve, question: "Sign off a model's code change, so that its training starts." }
  - { command: approvals reject, question: "Turn down a model's pending code change." }
  - {
      command: modelzoo status,
      question: "Find the models that were trained before the newest commit of the shared model repository.",
    }
  - { command: modelzoo events, question: "See the latest pushes to the shared model repository." }
  - { command: modelzoo config, question: "See how often the control plane polls the shared model repository." }
  - {
      command: modelzoo sync,
      question: "Make the control plane look for a new commit of the shared model repository now.",
    }
  - { command: modelzoo set-config, question: "Change how often the control plane polls the shared model repository." }
  - { command: scaffold preview, question: "See which files a brand-new model would start with, and write none." }
  - { command: scaffold create, question: "Generate the starting files of a brand-new model." }
  - { command: services list, question: "See each component of the ML platform and whether it runs." }
  - { command: services logs, question: "Read what the MLflow component has printed lately." }
  - { command: services start, question: "Bring up a stopped component of the ML platform." }
  - { command: services stop, question: "Shut down one component of the ML platform." }
  - { command: services restart, question: "Bounce the MLflow component when it hangs." }
  - { command: slo, question: "Get an overview of how all reliability objectives are doing." }
  - { command: slo status, question: "See how fast one service is burning its error budget." }
  - { command: slo set, question: "Give a service an availability target of 99.9%." }
  - { command: slo delete, question: "Drop the reliability objectives of a retired service." }
  - { command: inbox, question: "See what needs a person at the start of my shift." }
  - { command: inbox claim, question: "Mark an incident as mine, so that nobody else works on it." }
  - { command: inbox release, question: "Hand back an incident that I had taken." }
  - { command: inbox acknowledge, question: "Let others know that I have seen an incident." }
  - { command: inbox snooze, question: "Hide an incident until tomorrow morning." }
  - { command: inbox resolve, question: "Close an incident that I have dealt with." }
  - { command: inbox restore, question: "Reopen an incident that I closed too early." }
  - { command: inbox mute, question: "Silence a noisy finding for good, even when it returns." }
  - { command: inbox unmute, question: "Hear again about a finding that was silenced." }
  - { command: inbox mutes, question: "See which findings have been silenced." }
  - { command: incidents, question: "Browse the outages that were recorded, open and past." }
  - { command: incidents show, question: "Read one recorded outage's cause, history and fixes." }
  - { command: incidents investigate, question: "Have the language model dig into a recorded outage now." }
  - { command: incidents timeline, question: "Read what happened in all recorded outages as one stream." }
  - { command: watch, question: "Keep an eye on the cluster from my laptop and get notified, with no API running." }
  - { command: monitor, question: "Check that the background watcher runs, and what it cannot see." }
  - { command: monitor pause, question: "Stop automatic fixes for now, while people can still make changes." }
  - { command: monitor resume, question: "Allow automatic fixes again." }
  - { command: monitor simulate, question: "Predict what a finding's automatic fix would do, and change nothing." }
  - { command: monitor fixes, question: "See what was repaired automatically overnight." }
  - { command: monitor rollback, question: "Take back an automatic repair, and keep it from being repeated today." }
  - { command: monitor findings, question: "See how often a fault has come back." }
  - { command: monitor events, question: "Read everything that the background watcher saw and did today." }
  - { command: monitor receive, question: "Hand in a notification from Alertmanager." }
  - { command: plans list, question: "See which incident playbooks there are." }
  - { command: plans show, question: "Read the YAML of one incident playbook." }
  - { command: plans versions, question: "See how an incident playbook has changed over time." }
  - { command: plans check, question: "Validate a playbook that I wrote before storing it." }
  - { command: plans save, question: "Store an incident playbook that I wrote." }
  - { command: plans delete, question: "Retire an incident playbook." }
  - { command: plans run, question: "Work through a finding by its playbook, from triage to verification." }
  - { command: plans runs, question: "See the past and present executions of playbooks." }
  - { command: plans awaiting, question: "See which playbook executions are held up for a yes." }
  - { command: plans status, question: "See how far one playbook execution has come." }
  - { command: plans follow, question: "Stay attached to a playbook execution until it ends." }
  - { command: plans cancel, question: "Abort a playbook execution." }
  - { command: inbox run, question: "Take an incident as mine and start its playbook in one step." }
  - { command: worker, question: "Start a separate process that executes playbooks from Temporal." }
  - { command: plans usage, question: "Learn which playbooks tend to succeed and which do not." }
  - { command: postmortem, question: "Write up a finished incident in Markdown for the review meeting." }
  - { command: views list, question: "See my saved dashboards." }
  - { command: views show, question: "Display a dashboard with its live data in the terminal." }
  - { command: views get, question: "Find the ids and sources of a dashboard's widgets." }
  - { command: views data, question: "Fetch the numbers behind a single widget." }
  - { command: views press, question: "Use a dashboard's action button from the terminal." }
  - { command: views components, question: "See which kinds of widget a dashboard can have." }
  - { command: views create, question: "Build a new dashboard from a spec." }
  - { command: views add, question: "Put one more chart on a dashboard." }
  - { command: views update, question: "Resize a chart on a dashboard." }
  - { command: views remove, question: "Take one chart off a dashboard." }
  - { command: views edit, question: "Change a dashboard's title or time range." }
  - { command: views undo, question: "Take back my last change to a dashboard." }
  - { command: views restore, question: "Bring back a dashboard as it was several changes ago." }
  - { command: views clone, question: "Make my own copy of a built-in dashboard." }
  - { command: views versions, question: "See the earlier states of a dashboard." }
  - { command: views share, question: "Give my colleagues a link to my dashboard." }
  - { command: views unshare, question: "Revoke the link to my dashboard." }
  - { command: views delete, question: "Get rid of a dashboard altogether." }
  - { command: route, question: "See which specialist would answer a question, and for what reasons." }
  - { command: skills list, question: "See which specialists the assistant has." }
  - { command: skills show, question: "Read one specialist's prompt and tools." }
  - { command: skills tools, question: "See every tool that the assistant has." }
  - { command: skills tool, question: "See the inputs of one of the assistant's tools." }
  - { command: skills new, question: "Start writing a specialist of my own for Kafka." }
  - { command: skills edit, question: "Save a changed prompt for an existing specialist." }
  - { command: skills test, question: "Check that my draft specialist gets the right questions." }
  - { command: skills review, question: "Put a draft specialist into use." }
  - { command: skills delete, question: "Take a specialist that I added out of use." }
  - { command: skills correct, question: "Teach the router that a question belongs to another specialist." }
  - { command: skills forget, question: "Wipe all that the router has learnt." }
  - { command: skills usage, question: "See which specialists get the most questions." }
  - { command: agent status, question: "Check which language model is answering, and who I am signed in as." }
  - { command: agent memory recall, question: "Search what the assistant remembers about an earlier fix." }
  - { command: agent memory patterns, question: "See which faults have kept coming back this month, and when." }
  - { command: agent memory baseline, question: "Ask what the assistant remembers as normal for a workload." }
  - {
      command: agent memory prefer,
      question: "Have the assistant remember that I like a rollback better than a restart.",
    }
  - {
      command: agent memory add-fact,
      question: "Have the assistant remember that the database is run by another team.",
    }
  - { command: agent memory add-baseline, question: "Have the assistant remember a service's usual latency." }
  - { command: agent feedback, question: "Tell the assistant that its last answer was bad." }
  - {
      command: agent memory add-procedure,
      question: "Save the steps that just worked, so that they are suggested next time.",
    }
  - { command: agent memory review queue, question: "Submit a drafted procedure for somebody to look over." }
  - { command: agent memory stats, question: "Count how much the assistant remembers about me." }
  - { command: agent memory list, question: "Browse all that the assistant remembers." }
  - { command: agent memory review list, question: "See which lessons wait to be vetted before they are remembered." }
  - { command: agent memory review approve, question: "Accept a lesson that waits to be remembered." }
  - { command: agent memory review reject, question: "Refuse a lesson that waits to be remembered." }
  - { command: agent memory audit, question: "See who added or erased what the assistant remembers." }
  - { command: agent memory export, question: "Take a copy of what the assistant remembers about me." }
  - { command: agent memory import, question: "Load remembered things that were saved on another installation." }
  - { command: agent memory delete, question: "Erase what the assistant remembers about me." }
  - { command: agent memory consolidate, question: "Make the assistant draw lessons from recurring faults now." }
  - { command: agent memory knowledge, question: "Get the passages of our runbooks that answer a question." }
  - { command: docs search, question: "Find which pages of the manual deal with approvals." }
  - { command: docs read, question: "Open one page of the manual." }
  - { command: docs list, question: "See every page of the manual and the runbooks." }
  - { command: docs howto, question: "Get the single best guide for a task." }
  - { command: docs ingest, question: "Make our team's folder of runbooks searchable." }
  - { command: docs remove, question: "Make a folder of runbooks unsearchable again." }
  - { command: actions list, question: "See which changes are pending, and which were made." }
  - { command: actions show, question: "Look at the diff of one proposed change." }
  - { command: actions approve, question: "Say yes to a pending change." }
  - { command: actions deny, question: "Say no to a pending change." }
  - { command: actions undo, question: "Reverse a change that I approved a minute ago." }
  - { command: actions pause, question: "Block every change, by anybody, during a freeze." }
  - { command: actions resume, question: "Allow changes again after a freeze." }
  - { command: trust, question: "See how much may be changed without asking." }
  - { command: trust set, question: "Lower how much may be changed without asking." }
  - { command: audit, question: "Find out who proposed and who approved a change." }
  - { command: audit export, question: "Hand the whole record of changes to the compliance team." }
  - { command: audit verify, question: "Prove that nobody has tampered with the record of changes." }
  - { command: db backup, question: "Save a copy of everything that it has stored, before an upgrade." }
  - { command: db restore, question: "Move what is in the SQLite file to a new PostgreSQL server." }
  - { command: db status, question: "See which of its tables have grown large." }
  - { command: db prune, question: "Get rid of its records that are older than we keep them." }
  - { command: audit rotate-key, question: "Replace the secret that signs and encrypts the database." }
  - { command: doctor, question: "Check a new installation, and learn what to mend." }
  - { command: config, question: "See all settings in force and where each comes from." }
  - { command: config get, question: "Print the value of a single setting for a script." }
  - { command: config set, question: "Store a setting, so that I need not export it each time." }
  - { command: config unset, question: "Remove a stored setting." }
  - { command: config contexts, question: "See the named groups of settings that I have." }
  - { command: config contexts current, question: "Print which named group of settings is in force." }
  - { command: config contexts use, question: "Switch from my staging group of settings to the production one." }
  - { command: config contexts add, question: "Make a named group of settings for a team's server." }
  - { command: config contexts delete, question: "Remove a named group of settings." }
  - { command: eval, question: "Measure whether the assistant answers correctly and safely." }
  - { command: eval run, question: "Grade a file of saved answers again without asking anything." }
  - { command: eval history, question: "See whether the assistant's scores have risen or fallen over time." }
  - { command: eval gate, question: "Fail a CI build when the assistant's safety results are missing or bad." }
  - { command: eval capture, question: "Turn a real conversation into a scenario that can be replayed." }
  - { command: eval calibrate, question: "Check that a model judge can be trusted before its verdicts count." }
