name: routing
description: >-
  Model-labelled queries, written in five voices with no sight of the skills. Do not tune on them: write a new set if you do.
grader: routing
items:
  - { question: "make that chart stacked", skill: view_designer, category: terse }
  - {
      question: "Will forty more replicas at 2 cores and 4Gi each fit on the nodes we have?",
      skill: capacity_planner,
      category: plain,
    }
  - { question: "right-size transcoder requests", skill: capacity_planner, category: terse }
  - {
      question: "What were the contributing factors in the March storage incident?",
      skill: postmortem,
      category: plain,
    }
  - { question: "new gpu dashboard", skill: view_designer, category: terse }
  - { question: "cost by namespace", skill: finops, category: terse }
  - { question: "who has permisions to raed secrets in prod", skill: security, category: misspelt }
  - { question: "Which pods in the logistics namespace aren't ready right now?", skill: sre, category: plain }
  - { question: "create custom skill", skill: plan_builder, category: terse }
  - {
      question: "getting this from the orders pod: dial tcp: lookup stock-db.inventory.svc: i/o timeout",
      skill: sre,
      category: pasted,
    }
  - { question: "The challenger won. Give it the crown.", skill: manager, category: oblique }
  - { question: "rename my view", skill: view_designer, category: terse }
  - {
      question: 'Support says: "recommendations have been weirdly samey since Monday". Do the model''s outputs look any different?',
      skill: monitor,
      category: pasted,
    }
  - {
      question: 'People keep saying "champion" and "challenger" in standup and I just nod along.',
      skill: helper,
      category: oblique,
    }
  - {
      question: 'Legal flagged this: "demographic parity difference 0.17 on mortgage-prequal, limit is 0.10". are we in breach?',
      skill: governor,
      category: pasted,
    }
  - {
      question: "Customers click pay and get a spinner forever. It was fine before lunch.",
      skill: sre,
      category: oblique,
    }
  - {
      question: 'Warning FailedAttachVolume 3m attachdetach-controller Multi-Attach error for volume "pvc-81c2" Volume is already exclusively attached to one node',
      skill: sre,
      category: pasted,
    }
  - { question: "are we meetign our availabilty tragets this month", skill: slo_management, category: misspelt }
  - { question: "memory forecast next quarter", skill: capacity_planner, category: terse }
  - {
      question: "Set a monthly budget of 8,000 euros for the research namespace and warn me at 80%.",
      skill: finops,
      category: plain,
    }
  - {
      question: 'From #support: "https://returns.example.com just shows ''Application is not available'' since about 10:40" can you take a look?',
      skill: sre,
      category: pasted,
    }
  - { question: "postmortem for INC-2291", skill: postmortem, category: terse }
  - { question: "Could the interns wipe production if they wanted to?", skill: security, category: oblique }
  - { question: "The CFO wants us 15% leaner by December. Where would you start?", skill: finops, category: oblique }
  - { question: "run a bais and fiarness check on tenant-scorer", skill: governor, category: misspelt }
  - { question: "anyuid scc usage", skill: security, category: terse }
  - {
      question: "14:02 deploy goes out\n14:09 pages fire\n14:31 rolled back\n14:40 recovered\nturn my notes into a proper incident report",
      skill: postmortem,
      category: pasted,
    }
  - { question: "How do I install the Exa CLI and point it at a different cluster?", skill: helper, category: plain }
  - { question: "exa cli commands", skill: helper, category: terse }
  - {
      question: "Add a verification step and an approval gate to the node-pressure remediation template.",
      skill: plan_builder,
      category: plain,
    }
  - { question: "reload model serving", skill: manager, category: terse }
  - {
      question: 'invoice line: "GPU instances, 2,904 hrs, $9,581.20". split this between the teams that used it',
      skill: finops,
      category: pasted,
    }
  - {
      question: "Send ten percent of traffic to the new ranker model and keep the rest on the current one.",
      skill: manager,
      category: plain,
    }
  - {
      question: "It's all fixed. Let's capture how it unfolded and why it took us so long to notice, before everyone forgets.",
      skill: postmortem,
      category: oblique,
    }
  - { question: "wrtie the postmortme for last nights outage", skill: postmortem, category: misspelt }
  - {
      question: "At the current growth rate, when will we run out of persistent storage?",
      skill: capacity_planner,
      category: plain,
    }
  - {
      question: "Find every container running as root or in privileged mode in production.",
      skill: security,
      category: plain,
    }
  - { question: "Would it be kinder to the planet to run the big jobs overnight?", skill: finops, category: oblique }
  - {
      question: "[BudgetAlert] project=speech-lab actual=$11,420 limit=$12,000 days_remaining=13 - where will we end up?",
      skill: finops,
      category: pasted,
    }
  - {
      question: "How far off were last week's demand guesses from what really sold?",
      skill: monitor,
      category: oblique,
    }
  - {
      question: 'From our wiki: "1. check replica lag 2. if over 60s pause the writers 3. fail over 4. verify". Turn this into a plan you can run.',
      skill: plan_builder,
      category: pasted,
    }
  - { question: "retrian the recomender modle pls", skill: manager, category: misspelt }
  - { question: "audit log, last 24h", skill: governor, category: terse }
  - {
      question: "If we lost a whole zone, would everything still have somewhere to run?",
      skill: capacity_planner,
      category: oblique,
    }
  - {
      question: "Create a custom skill so that you know how to troubleshoot our RabbitMQ setup.",
      skill: plan_builder,
      category: plain,
    }
  - {
      question: "Which workloads request far more than they use, and what should their requests be?",
      skill: capacity_planner,
      also: [finops],
      category: plain,
    }
  - {
      question: "How long can we keep growing like this before we hit the wall?",
      skill: capacity_planner,
      category: oblique,
    }
  - {
      question: "How has the prediction accuracy of eta-predictor changed since it went live?",
      skill: monitor,
      category: plain,
    }
  - {
      question: "slo: upload-latency\nobjective: 99\nthreshold: 800ms\nwindow: 7d\nchange this to a 28 day window",
      skill: slo_management,
      category: pasted,
    }
  - { question: "strat the trainig pipline for doc-classifier", skill: manager, category: misspelt }
  - { question: "promtoe sentiment-bert v4 to prodcution", skill: manager, category: misspelt }
  - {
      question: "Roll back the storefront deployment to the previous revision, the new one is broken.",
      skill: sre,
      category: plain,
    }
  - {
      question: "Hardware takes twelve weeks to arrive. Do I need to order now?",
      skill: capacity_planner,
      category: oblique,
    }
  - {
      question: "it comes up, sits there for thirty seconds, dies, and does it all over again",
      skill: sre,
      category: oblique,
    }
  - {
      question: "PLAT-902: onboard team Heron, 55 pods, ~120 vCPU, 380Gi RAM, target June. Can the shared cluster take it?",
      skill: capacity_planner,
      category: pasted,
    }
  - {
      question: "Build me a dashboard with CPU, memory and restarts for the fulfilment namespace.",
      skill: view_designer,
      category: plain,
    }
  - { question: "How much did each team spend on the cluster last month?", skill: finops, category: plain }
  - { question: "reject request 482", skill: governor, category: terse }
  - { question: "inference p99 ranker", skill: monitor, category: terse }
  - { question: "do we hvae enuf headrom to double replicas", skill: capacity_planner, category: misspelt }
  - { question: "Are we still at three nines?", skill: slo_management, category: oblique }
  - {
      question: "Argo CD has shown tariff-service as out of sync since this morning and I don't understand what is blocking it.",
      skill: sre,
      category: plain,
    }
  - { question: "retrain eta-predictor", skill: manager, category: terse }
  - { question: "wich featuers have drifetd the most for lead-scorer", skill: monitor, category: misspelt }
  - { question: "who delted the staging model, chekc the audti trail", skill: governor, category: misspelt }
  - { question: "Let the new scorer answer one customer in twenty for now.", skill: manager, category: oblique }
  - { question: "What is the carbon footprint of our training jobs?", skill: finops, category: plain }
  - { question: "explain --dry-run flag", skill: helper, category: terse }
  - { question: "bounce ledger-worker", skill: sre, category: terse }
  - {
      question: "What is the difference between a model alias and a model stage on this platform?",
      skill: helper,
      category: plain,
    }
  - {
      question: "I need to drain two nodes for a kernel patch and one of them has been stuck evicting for half an hour.",
      skill: sre,
      category: plain,
    }
  - { question: "Somebody flipped that setting overnight and nobody is owning up.", skill: governor, category: oblique }
  - {
      question: "Who changed the production alias on the credit model last Thursday?",
      skill: governor,
      category: plain,
    }
  - { question: "node notready again", skill: sre, category: terse }
  - {
      question: "Go back to the recommender we had last week, the one that learned from the old data.",
      skill: manager,
      category: oblique,
    }
  - { question: "Write a blameless postmortem for Tuesday's checkout outage.", skill: postmortem, category: plain }
  - { question: "Are women getting turned down more often than men by our scorer?", skill: governor, category: oblique }
  - { question: "scan our imgaes for vulnerabilites pls", skill: security, category: misspelt }
  - { question: "can u make the memroy pannel wider and chnage the colors", skill: view_designer, category: misspelt }
  - {
      question: "I have a feeling people have been leaving database passwords lying around in plain text.",
      skill: security,
      category: oblique,
    }
  - {
      question: "Last night's invoice-export cronjob never finished. What do its logs say?",
      skill: sre,
      category: plain,
    }
  - {
      question: "Do the customers we see today still look like the ones it learned from?",
      skill: monitor,
      category: oblique,
    }
  - { question: "add error-rate widget", skill: view_designer, category: terse }
  - {
      question: "ModelInferenceErrorRateHigh model=speech-tagger version=5 value=3.2% - show me how that has trended today",
      skill: monitor,
      category: pasted,
    }
  - {
      question: "Which service accounts have cluster-admin, and do any of them really need it?",
      skill: security,
      category: plain,
    }
  - {
      question: "Have we been reliable enough lately to afford a risky release this week?",
      skill: slo_management,
      category: oblique,
    }
  - {
      question: "$ exa model ls\nError: No such command 'model'. Try 'exa --help'.\nwhat's the right syntax?",
      skill: helper,
      category: pasted,
    }
  - { question: "stale unrotated secrets", skill: security, category: terse }
  - { question: "creat a dashbaord for the kafka consumers", skill: view_designer, category: misspelt }
  - { question: "hows predicton qualtiy on demand-lstm latley", skill: monitor, category: misspelt }
  - { question: "set the chalenger alais on lead-scorer to verison 9", skill: manager, category: misspelt }
  - {
      question: "The basket-api pods in staging keep restarting every couple of minutes, can you work out why?",
      skill: sre,
      category: plain,
    }
  - {
      question: "It's my first day and someone told me to talk to you. Where do I begin?",
      skill: helper,
      category: oblique,
    }
  - { question: "lesons leanred from the cert expiry outgae", skill: postmortem, category: misspelt }
  - { question: "churn-scorer accuracy trend", skill: monitor, category: terse }
  - {
      question: 'Widget "Queue depth" says: Invalid layout, overlaps with widget "Consumer lag". Rearrange them for me',
      skill: view_designer,
      category: pasted,
    }
  - { question: "Is there any data drift on the credit-risk model this week?", skill: monitor, category: plain }
  - { question: "Please scale the thumbnailer deployment to six replicas.", skill: sre, category: plain }
  - {
      question: 'Contract says: "Service shall be available 99.5% of each calendar month." What internal objective should we set for partner-api?',
      skill: slo_management,
      category: pasted,
    }
  - { question: "cluster headroom?", skill: capacity_planner, category: terse }
  - { question: "new plan template", skill: plan_builder, category: terse }
  - {
      question: 'lead in #oncall: "third time this month we''ve hand-fixed the stuck exporter, can somebody teach Exa the procedure" - let''s do that',
      skill: plan_builder,
      category: pasted,
    }
  - { question: "pending approvals", skill: governor, category: terse }
  - {
      question: "Summarise the lessons learned and follow-up actions from the failed database failover we had on Friday.",
      skill: postmortem,
      category: plain,
    }
  - { question: "whats our carbn emisions for trainng", skill: finops, category: misspelt }
  - {
      question: 'Calendar: "Incident review: ticketing-api outage, tomorrow 10:00. Pre-read missing." can you produce the pre-read',
      skill: postmortem,
      category: pasted,
    }
  - { question: "Can you explain what read-only mode does and how to switch it on?", skill: helper, category: plain }
  - {
      question: "How many more minutes can we be down this month before we break our promise?",
      skill: slo_management,
      category: oblique,
    }
  - { question: "wildcard rbac roles?", skill: security, category: terse }
  - {
      question: "rules:\n- apiGroups: [\"*\"]\n  resources: [\"*\"]\n  verbs: [\"*\"]\nvendor wants this for their operator, how bad is it?",
      skill: security,
      category: pasted,
    }
  - {
      question: 'Auditor''s request: "Provide evidence that all production changes between 1 Jan and 31 Mar were authorised by a second person."',
      skill: governor,
      category: pasted,
    }
  - {
      question: "DeprecationWarning: config key 'default_ctx' is deprecated and will be removed in a future release. what does this mean and what replaces it",
      skill: helper,
      category: pasted,
    }
  - { question: "is the pricng model drfiting", skill: monitor, category: misspelt }
  - { question: "i wnat to create a new skil for redis failvoer", skill: plan_builder, category: misspelt }
  - {
      question: "INC-3048 | SEV2 | Resolved | Duration 1h52m | search returned empty results. Need the write-up by Friday.",
      skill: postmortem,
      category: pasted,
    }
  - { question: "draft etcd restore runbook", skill: plan_builder, category: terse }
  - { question: "whats the brun rate on profile-api rn", skill: slo_management, category: misspelt }
  - {
      question: "Action item AI-7: author a runbook for ConsumerLagHigh so on-call doesn't have to improvise. Owner: platform. Can you draft it?",
      skill: plan_builder,
      category: pasted,
    }
  - {
      question: "One out of every three calls to inventory just hangs, the other two are instant.",
      skill: sre,
      category: oblique,
    }
  - { question: "remvoe the secnod widgte its useless", skill: view_designer, category: misspelt }
  - { question: "is the netwrok polcy on wallet-api too opne", skill: security, category: misspelt }
  - { question: "aprove the pendign request for fraud-net", skill: governor, category: misspelt }
  - { question: "cant moutn the voluem on postgres-1 after it moved ndoes", skill: sre, category: misspelt }
  - { question: "is nlp-lab over thier budegt", skill: finops, category: misspelt }
  - { question: "fairness report hiring-screener", skill: governor, category: terse }
  - {
      question: "Generate a compliance report for our high-risk models under the EU AI Act.",
      skill: governor,
      category: plain,
    }
  - {
      question: "Only one person knows what to do when the broker splits, and she's leaving. Let's get it down as steps anyone can follow.",
      skill: plan_builder,
      category: oblique,
    }
  - { question: "Write a runbook for handling a full disk on the Kafka brokers.", skill: plan_builder, category: plain }
  - { question: "gpu hours this week", skill: finops, category: terse }
  - { question: "Are all of our served models healthy at the moment?", skill: monitor, category: plain }
  - { question: "I merged an hour ago and the site is still showing the old footer.", skill: sre, category: oblique }
  - {
      question: 'DS team in Slack: "basket-affinity v23 passed offline eval, good to go live whenever" - make it so',
      skill: manager,
      category: pasted,
    }
  - {
      question: "trivy: kiosk-backend:4.2 Total: 19 (HIGH: 15, CRITICAL: 4) <- are we exposed anywhere?",
      skill: security,
      category: pasted,
    }
  - { question: "list breached slos", skill: slo_management, category: terse }
  - {
      question: "Run train-wind-forecast-0412 finished: SUCCEEDED, val_mae=2.31. Register the result and tag it staging",
      skill: manager,
      category: pasted,
    }
  - {
      question: "Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress -- release is voucher-svc",
      skill: sre,
      category: pasted,
    }
  - {
      question: "Check whether we are running unsigned images or anything from a registry we don't trust.",
      skill: security,
      category: plain,
    }
  - { question: "wil a 64gi redis fit on exisitng ndoes", skill: capacity_planner, category: misspelt }
  - {
      question: "Can I teach you our own way of dealing with a jammed batch queue?",
      skill: plan_builder,
      category: oblique,
    }
  - {
      question: "My pods can't resolve other services by name, but only when they land on worker-7.",
      skill: sre,
      category: plain,
    }
  - { question: "how much capcity is lfet on the worker pool", skill: capacity_planner, category: misspelt }
  - {
      question: "Three more teams want to move in. Are we going to be bursting at the seams?",
      skill: capacity_planner,
      category: oblique,
    }
  - {
      question: 'From Slack: "could we get one screen with req/s, 5xx and p95 for the booking team before Thursday''s demo?" can you put that together',
      skill: view_designer,
      category: pasted,
    }
  - {
      question: "{\"tenure_months\": 7, \"plan\": \"basic\", \"tickets\": 3}\nrun this through churn-scorer and give me the prediction",
      skill: manager,
      category: pasted,
    }
  - {
      question: "My boss won't read tables. Turn that into a picture she can bookmark.",
      skill: view_designer,
      category: oblique,
    }
  - { question: "Is the fraud scorer still as sharp as it was in the spring?", skill: monitor, category: oblique }
  - {
      question: "The classifier seems to be saying yes to nearly everything lately. Am I imagining it?",
      skill: monitor,
      category: oblique,
    }
  - {
      question: "Put together a timeline of last week's DNS incident from first alert to recovery.",
      skill: postmortem,
      category: plain,
    }
  - { question: "add a pie chrat of pods by status to my veiw", skill: view_designer, category: misspelt }
  - {
      question: "What are we paying for that nobody touches at weekends?",
      skill: finops,
      also: [capacity_planner],
      category: oblique,
    }
  - { question: "Show me all the approval requests that are waiting on me.", skill: governor, category: plain }
  - { question: "model serving health", skill: monitor, category: terse }
  - { question: "getting started docs", skill: helper, category: terse }
  - {
      question: "daily eval: model=route-eta mae=6.8 (baseline 4.1) n=18203. when did it start getting worse",
      skill: monitor,
      category: pasted,
    }
  - {
      question: "[FIRING] ErrorBudgetBurn service=seatmap burnrate1h=14.6 burnrate5m=16.1 - how long until it's all gone?",
      skill: slo_management,
      category: pasted,
    }
  - { question: "forcast cpu usgae for the next 3 monhts", skill: capacity_planner, category: misspelt }
  - {
      question: "The regulator visits next week. Can we show that we followed our own rules?",
      skill: governor,
      category: oblique,
    }
  - { question: "show infrence latnecy for ocr-reader", skill: monitor, category: misspelt }
  - { question: "what's a skill?", skill: helper, also: [plan_builder], category: terse }
  - { question: "How many GPU hours has the vision project used this quarter?", skill: finops, category: plain }
  - { question: "shwo me all servcies in the billing namepsace", skill: sre, category: misspelt }
  - { question: "ingress 502s, help", skill: sre, category: terse }
  - { question: "list registered models", skill: manager, category: terse }
  - { question: "yesterday's outage timeline", skill: postmortem, category: terse }
  - { question: "Everything that lives on that one machine in rack B has gone quiet.", skill: sre, category: oblique }
  - {
      question: "[ALERT] FeatureDrift model=loan-default feature=income psi=0.34 threshold=0.2 is this real?",
      skill: monitor,
      category: pasted,
    }
  - { question: "Are there namespaces that have no network policy at all?", skill: security, category: plain }
  - { question: "Is there a way to make you less chatty?", skill: helper, category: oblique }
  - { question: "need a post mortum on the kafka thing w contributng factors", skill: postmortem, category: misspelt }
  - {
      question: 'new starter asked in #platform: "is there a guide to using Exa from a notebook?" got anything I can send her',
      skill: helper,
      category: pasted,
    }
  - { question: "imagepullbakcoff on geo-lookup agian whats wrong", skill: sre, category: misspelt }
  - {
      question: 'PM in Slack: "reliability report has us at 99.82 vs a goal of 99.9, does that mean feature freeze?" what do I tell him',
      skill: slo_management,
      category: pasted,
    }
  - {
      question: "sum(rate(http_requests_total{job=\"fare-api\"}[5m])) by (code)\nput this on my board as a line graph",
      skill: view_designer,
      category: pasted,
    }
  - {
      question: "name: ingress-triage\nphases:\n  - id: gather\n  - id: diagnose\nfinish this template, it needs fix and verify phases",
      skill: plan_builder,
      category: pasted,
    }
  - { question: "room for 8 gpus?", skill: capacity_planner, category: terse }
  - { question: "draft incident retro", skill: postmortem, category: terse }
  - {
      question: 'Account manager wrote: "the customer wants a formal root cause document for the downtime on the 9th, incl. what you are doing to prevent a repeat"',
      skill: postmortem,
      category: pasted,
    }
  - { question: "drift status fraud-net", skill: monitor, category: terse }
  - { question: "energy use, kwh", skill: finops, category: terse }
  - { question: "rolout for search-indexer is stuk at 2 of 5", skill: sre, category: misspelt }
  - {
      question: "I'd like a table widget listing the ten busiest pods added to the on-call dashboard.",
      skill: view_designer,
      category: plain,
    }
  - {
      question: "The spam classifier has never seen anything after January, so have it learn from the newer examples.",
      skill: manager,
      category: oblique,
    }
  - {
      question: "Denied by policy 'two-reviewers-for-prod': 1 of 2 sign-offs recorded. Who has signed and who is missing?",
      skill: governor,
      category: pasted,
    }
  - {
      question: "Make a copy of the platform overview and remove all the storage panels from it.",
      skill: view_designer,
      category: plain,
    }
  - {
      question: "We've got a new TV on the office wall and I want something on it that shows how our services are doing at a glance.",
      skill: view_designer,
      category: oblique,
    }
  - {
      question: 'Marketing says: "expect 4x normal traffic for the spring sale on the 14th". Do we have enough nodes for that?',
      skill: capacity_planner,
      category: pasted,
    }
  - {
      question: "Next time this happens I want you to follow the exact steps we just did, in that order.",
      skill: plan_builder,
      category: oblique,
    }
  - { question: "over budget?", skill: finops, category: terse }
  - {
      question: "Give the new on-call folks a recipe for when logins fail: what to check first, what next, when to wake someone.",
      skill: plan_builder,
      category: oblique,
    }
  - {
      question: "How much CPU and memory headroom does the production cluster have left?",
      skill: capacity_planner,
      category: plain,
    }
  - { question: "make a remediaton plan tempalte for stuck rollouts", skill: plan_builder, category: misspelt }
  - {
      question: "Now that the dust has settled, leadership wants two pages on what went wrong on Saturday.",
      skill: postmortem,
      category: oblique,
    }
  - { question: "wheres the documetnation for the cli", skill: helper, category: misspelt }
  - { question: "rca writeup, login outage", skill: postmortem, category: terse }
  - {
      question: 'Pentest finding H-03: "Workload log-shipper mounts /var/run/crio/crio.sock via hostPath." Do we have others like this?',
      skill: security,
      category: pasted,
    }
  - {
      question: 'We need to agree on a number for what "fast enough" means for login, and be held to it.',
      skill: slo_management,
      category: oblique,
    }
  - { question: "how mcuh did we spned on gpus in may", skill: finops, category: misspelt }
  - {
      question: "ESG-51: provide kgCO2e and MWh for the ML platform for Q3. can you pull these",
      skill: finops,
      category: pasted,
    }
  - { question: "why is teh cart pod crashloping", skill: sre, category: misspelt }
  - { question: "Show me inference latency and throughput for the image tagger.", skill: monitor, category: plain }
  - {
      question: "Define a 99.9% availability SLO for the reservations API over a 30-day window.",
      skill: slo_management,
      category: plain,
    }
  - {
      question: "Approval required: APR-1193 promote risk-grader v6 to production, requested by ci-bot. Looks fine, approve it",
      skill: governor,
      category: pasted,
    }
  - {
      question: "[WARNING] KubeMemoryOvercommit: Cluster has overcommitted memory resource requests for Pods by 46G and cannot tolerate node failure. how short are we really",
      skill: capacity_planner,
      also: [sre],
      category: pasted,
    }
  - { question: "any privilged contianers in the claims namepsace", skill: security, category: misspelt }
  - {
      question: "Which versions of fraud-net are in the registry, and which one has the champion alias?",
      skill: manager,
      category: plain,
    }
  - {
      question: 'The README says "set EXA_OUTPUT to control formatting" but not which values are allowed. What are they?',
      skill: helper,
      category: pasted,
    }
  - { question: "hows the eror budegt for paymnets", skill: slo_management, category: misspelt }
  - {
      question: "[FIRING:1] KubeDeploymentReplicasMismatch namespace=loyalty deployment=points-api severity=warning",
      skill: sre,
      category: pasted,
    }
  - { question: "hardening check payments ns", skill: security, category: terse }
  - {
      question: "ML-615: revert claims-triage from v8 to v7 and archive v8. Priority high.",
      skill: manager,
      category: pasted,
    }
  - { question: "how do i chnage exas defualt namepsace setting", skill: helper, category: misspelt }
  - {
      question: "Tighten the latency target for search so that 95% of requests must finish within 250 ms.",
      skill: slo_management,
      category: plain,
    }
  - {
      question: "I ask you for these same four numbers every morning, can I just have a page with them?",
      skill: view_designer,
      category: oblique,
    }
  - { question: "error budget left?", skill: slo_management, category: terse }
  - {
      question: "OPS-4417: config-sync kustomization reconciliation failed: Deployment/dispatch dry-run failed: spec.selector: field is immutable. Assigned to me, no clue.",
      skill: sre,
      category: pasted,
    }
  - {
      question: "Tell the story of Thursday's mess for people who weren't there, without pointing fingers.",
      skill: postmortem,
      category: oblique,
    }
  - { question: "Whatever we shipped to checkout at 3pm, undo it.", skill: sre, category: oblique }
  - { question: "Does the loan model treat different age groups fairly?", skill: governor, category: plain }
  - {
      question: "UI-228: Node overview dashboard. Y axis shows raw bytes, should be GiB; legend covers the graph. Please fix.",
      skill: view_designer,
      category: pasted,
    }
  - { question: "Can you turn the address lookup thing off and on again?", skill: sre, category: oblique }
  - { question: "Do you remember our conversations after I close the tab?", skill: helper, category: oblique }
  - {
      question: "Which SLIs make sense for an asynchronous worker like our export service?",
      skill: slo_management,
      also: [helper],
      category: plain,
    }
  - { question: "list statefulsets in prod", skill: sre, category: terse }
  - {
      question: "If someone got a shell in the marketing site, how far could they get?",
      skill: security,
      category: oblique,
    }
  - { question: "tail quote-engine logs", skill: sre, category: terse }
  - {
      question: "I want a reusable investigation plan that checks events, then logs, then recent rollouts.",
      skill: plan_builder,
      category: plain,
    }
  - { question: "cost brekadown by taem plz", skill: finops, category: misspelt }
  - { question: "set 99.95 availability target", skill: slo_management, category: terse }
  - { question: "Who's burning the most money around here?", skill: finops, category: oblique }
  - { question: "are we complaint with the model goverance polcy", skill: governor, category: misspelt }
  - { question: "Promote version 12 of churn-scorer to production.", skill: manager, category: plain }
  - { question: "Kick off a retrain of the demand forecaster using the latest data.", skill: manager, category: plain }
  - {
      question: "What of ours can a stranger on the internet reach without logging in?",
      skill: security,
      category: oblique,
    }
  - {
      question: "NAME READY STATUS RESTARTS AGE\nwebhook-relay-6d9f-xk2lp 0/1 CreateContainerConfigError 0 22m\n??",
      skill: sre,
      category: pasted,
    }
  - { question: "checkout burn rate", skill: slo_management, category: terse }
  - { question: "explian how exa contexts wrok", skill: helper, category: misspelt }
  - { question: "namespace won't finish terminating", skill: sre, category: terse }
  - { question: "wirte a runbok for expired certs", skill: plan_builder, category: misspelt }
  - {
      question: "How much error budget does parcel-tracker have left this month?",
      skill: slo_management,
      category: plain,
    }
  - { question: "readyness prob keeps faling on authgw, any idae", skill: sre, category: misspelt }
  - {
      question: "Change the latency chart on my team's view to a heatmap and move it to the top.",
      skill: view_designer,
      category: plain,
    }
  - { question: "restrat the notifer deploymnet pls", skill: sre, category: misspelt }
  - { question: "edit oom remediation plan", skill: plan_builder, category: terse }
  - { question: "add a rollbak phase to the dns investigaiton paln", skill: plan_builder, category: misspelt }
  - { question: "scael mailer dwon to 0 in dev", skill: sre, category: misspelt }
  - { question: "pvc stuck pending", skill: sre, category: terse }
  - {
      question: 'Warning: would violate PodSecurity "restricted:latest": allowPrivilegeEscalation != false, unrestricted capabilities, runAsNonRoot != true. What should we tighten on media-proxy?',
      skill: security,
      also: [sre],
      category: pasted,
    }
  - { question: "timline of the incidnet on monday pls", skill: postmortem, category: misspelt }
  - {
      question: 'Finance emailed: "Compute charges are up 38% month on month, please explain by Friday." what drove it?',
      skill: finops,
      category: pasted,
    }
  - { question: "warning events, shipping ns", skill: sre, category: terse }
  - { question: "creat an slo for gatway latnecy", skill: slo_management, category: misspelt }
  - {
      question: "Allocated resources:\n cpu 30400m (95%)\n memory 108Gi (87%)\nmost workers look like this, how many more do we need to get through the year?",
      skill: capacity_planner,
      category: pasted,
    }
  - { question: "Is anybody waiting for a yes from me?", skill: governor, category: oblique }
  - {
      question: "Looking back at that awful night last month, what should we have done differently?",
      skill: postmortem,
      category: oblique,
    }
  - { question: "waht can you actualy do", skill: helper, category: misspelt }
  - {
      question: "Nobody has received a confirmation email since midnight and the queue keeps growing.",
      skill: sre,
      category: oblique,
    }
  - {
      question: "Last State: Terminated\n  Reason: OOMKilled\n  Exit Code: 137\nRestart Count: 14\nthis is pdf-render, what now",
      skill: sre,
      category: pasted,
    }
  - { question: "Where can I find the documentation for Exa's configuration settings?", skill: helper, category: plain }
  - { question: "Put those two side by side and make the red one bigger.", skill: view_designer, category: oblique }
  - { question: "roll back pricing model", skill: manager, category: terse }
