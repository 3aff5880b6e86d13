{{- $name := include "exa.clusterName" . }}
{{- $subjects := list (dict "kind" "ServiceAccount" "name" (include "exa.name" .) "namespace" .Release.Namespace) }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ include "exa.name" . }}
  labels: {{- include "exa.labels" . | nindent 4 }}
  annotations: {{ toJson .Values.serviceAccountAnnotations }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $name }}
  labels: {{- include "exa.labels" . | nindent 4 }}
rules:
  {{- range $group, $resources := .Files.Get "readable.yaml" | fromYaml }}
  - { apiGroups: [{{ quote $group }}], resources: {{ toJson $resources }}, verbs: [get, list, watch] }
  {{- end }}
  - { apiGroups: [""], resources: [pods/log], verbs: [get] }
  # The API server's count of requests for deprecated versions.
  - { nonResourceURLs: [/metrics], verbs: [get] }
  {{- if .Values.rbac.secrets }}
  - { apiGroups: [""], resources: [secrets], verbs: [get, list, watch] }
  # An OAuthClient holds its own secret.
  - { apiGroups: [oauth.openshift.io], resources: [oauthclients], verbs: [get, list, watch] }
  {{- end }}
  {{- if .Values.rbac.nodeOperations }}
  - { apiGroups: [""], resources: [nodes], verbs: [patch] }
  - { apiGroups: [""], resources: [pods/eviction], verbs: [create] }
  {{- end }}
  {{- range .Values.rbac.extraRules }}
  - {{ toJson . }}
  {{- end }}
{{- $roles := dict $name $name }}
{{- if .Values.openshift.enabled }}{{ $_ := set $roles (printf "%s-metrics" $name) "cluster-monitoring-view" }}{{ end }}
{{- if .Values.rbac.writes }}
{{- if not .Values.rbac.writeNamespaces }}{{ $_ := set $roles (printf "%s-writes" $name) (printf "%s-writes" $name) }}{{ end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $name }}-writes
  labels: {{- include "exa.labels" . | nindent 4 }}
rules:
  # Undoing a create deletes.
  - { apiGroups: [apps], resources: [deployments, statefulsets, daemonsets], verbs: [create, patch, delete] }
  - { apiGroups: [batch], resources: [jobs, cronjobs], verbs: [create, patch, delete] }
  - { apiGroups: [""], resources: [services, configmaps], verbs: [create, patch, delete] }
  - { apiGroups: [autoscaling], resources: [horizontalpodautoscalers], verbs: [create, patch, delete] }
  - { apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [create, patch, delete] }
  - { apiGroups: [networking.k8s.io], resources: [networkpolicies, ingresses], verbs: [create, patch, delete] }
  - { apiGroups: [""], resources: [pods], verbs: [delete] }
  - { apiGroups: [argoproj.io], resources: [applications], verbs: [patch] }
  - { apiGroups: [serving.kserve.io], resources: [inferenceservices], verbs: [patch] }
{{- range .Values.rbac.writeNamespaces }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ $name }}-writes
  namespace: {{ quote . }}
  labels: {{- include "exa.labels" $ | nindent 4 }}
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ $name }}-writes }
subjects: {{ toJson $subjects }}
{{- end }}
{{- end }}
{{- range $binding, $role := $roles }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ $binding }}
  labels: {{- include "exa.labels" $ | nindent 4 }}
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ $role }} }
subjects: {{ toJson $subjects }}
{{- end }}
