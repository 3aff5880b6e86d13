# Build it from the repository's Dockerfile, and push it where the cluster can pull it. Required.
image: ""
imagePullSecrets: []

# More than one needs PostgreSQL.
replicas: 1

# Runs one idle pod in place of the servers, in which to restore or move the database.
maintenance: false

# Exa's settings by name, such as EXA_MODEL or PROMETHEUS_URL. They win over those that the chart sets.
settings: {}
# Secrets of your own whose keys are settings, such as ANTHROPIC_API_KEY. They do not win over those that the chart sets.
secretSettings: []

credentials:
  # Without one, the chart generates a Secret and keeps it across upgrades. `helm template`, and so Argo CD, cannot
  # see it and would generate another each time. There, make one with the keys that templates/credentials.yaml has.
  existingSecret: ""
  # Each gets a generated API key, as key-NAME. Name the admins among them in settings.EXA_ADMINS.
  principals: []

rbac:
  # Changes to workloads and their configuration. Whoever may change a workload can mount its namespace's Secrets.
  writes: false
  # The only namespaces to write in. Empty means all.
  writeNamespaces: []
  # Cordon and drain.
  nodeOperations: false
  # Checks of Secrets and their certificates, and masking their values in logs.
  secrets: false
  # More rules, such as for reading your own custom resources.
  extraRules: []

database:
  # A Secret whose key `url` is a postgres:// URL. With neither this nor `postgresql`, Exa uses SQLite on a volume.
  existingSecret: ""
  size: 5Gi
  storageClassName: ""

# One PostgreSQL pod beside Exa, with no failover.
postgresql:
  enabled: false
  image: pgvector/pgvector:pg18
  resources:
    requests: { cpu: 100m, memory: 256Mi }
    limits: { memory: 1Gi }

# One Temporal pod beside Exa, on which plans then run. It keeps their history on a volume, and has no failover.
temporal:
  enabled: false
  image: temporalio/temporal:1.7.0
  size: 1Gi
  storageClassName: ""
  resources:
    requests: { cpu: 100m, memory: 256Mi }
    limits: { memory: 1Gi }

openshift:
  # Leaves the user and group to OpenShift, and reads metrics from its Thanos.
  enabled: false

# The name under which people reach Exa, for the Ingress or the Route. A Route's default is NAME-NAMESPACE in the cluster's domain.
host: ""

ingress:
  enabled: false
  className: ""
  # An answer streams for minutes, so raise the controller's read timeout here.
  annotations: {}
  # Required, since keys and cookies cross it.
  tlsSecret: ""

route:
  enabled: false

# Signs people in, so that each has their own rights in the cluster. On OpenShift it needs no other value.
oauthProxy:
  enabled: false
  openshiftImage: quay.io/openshift/origin-oauth-proxy:4.18
  image: quay.io/oauth2-proxy/oauth2-proxy:v7.15.1
  # Elsewhere: the issuer whose access tokens the API server accepts, and a Secret with `client-id` and `client-secret`.
  issuerUrl: ""
  clientSecret: ""
  extraArgs: []
  # Paths that skip the sign-in, for programs. Exa still wants a key on all but the first two.
  openPaths: [healthz, readyz, metrics]

# The Kubernetes and OpenShift MCP server, on the pod's loopback and with its ServiceAccount.
mcp:
  enabled: false
  image: quay.io/containers/kubernetes_mcp_server:v0.0.67
  # mcp-toolsets.yaml lists them, and which of their tools run with no yes. `helm` needs rbac.secrets.
  toolsets: [core]
  # More of its TOML, such as Kiali's URL under [toolset_configs.kiali]. It is kept in a ConfigMap.
  config: ""

git:
  # For `exa k8s git-patch`: a Secret whose key `credentials` has a line https://USER:TOKEN@HOST for each host.
  # It is mounted at /etc/exa/git, and its key `config`, if it has one, is read as Git's configuration.
  existingSecret: ""

serviceMonitor:
  enabled: false
  labels: {}

networkPolicy:
  enabled: true
  # Where connections may come from, beside Exa's own namespace and OpenShift's router.
  namespaces: [ingress-nginx, monitoring, openshift-user-workload-monitoring]

resources:
  requests: { cpu: 250m, memory: 512Mi }
  limits: { memory: 1536Mi }
sidecarResources:
  requests: { cpu: 10m, memory: 64Mi }
  limits: { memory: 256Mi }

serviceAccountAnnotations: {}
podAnnotations: {}
nodeSelector: {}
tolerations: []
volumes: []
volumeMounts: []
