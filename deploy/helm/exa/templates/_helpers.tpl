{{- define "exa.name" -}}
{{- ternary .Release.Name (printf "%s-exa" .Release.Name) (contains "exa" .Release.Name) | trunc 40 | trimSuffix "-" }}
{{- end }}

{{/* For what belongs to no namespace, so that two releases of one name do not meet. */}}
{{- define "exa.clusterName" -}}
{{ include "exa.name" . }}-{{ .Release.Namespace }}
{{- end }}

{{- define "exa.selector" -}}
app.kubernetes.io/name: exa
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "exa.postgresqlSelector" -}}
app.kubernetes.io/name: exa-postgresql
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "exa.temporalSelector" -}}
app.kubernetes.io/name: exa-temporal
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "exa.labels" -}}
{{ include "exa.selector" . }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{- define "exa.credentials" -}}
{{ .Values.credentials.existingSecret | default (include "exa.name" .) }}
{{- end }}

{{/* Takes the root and a key of the credentials. */}}
{{- define "exa.fromCredentials" -}}
valueFrom: { secretKeyRef: { name: {{ include "exa.credentials" (first .) }}, key: {{ last . }} } }
{{- end }}

{{/* A Route's default is the name that OpenShift would give it. The proxy and Exa must know it before the Route exists. */}}
{{- define "exa.host" -}}
{{- if .Values.host }}{{ .Values.host }}
{{- else if and .Values.route.enabled (.Capabilities.APIVersions.Has "config.openshift.io/v1/Ingress") }}
{{- $spec := lookup "config.openshift.io/v1" "Ingress" "" "cluster" | dig "spec" dict }}
{{- with $spec.appsDomain | default $spec.domain }}{{ include "exa.clusterName" $ | trunc 63 | trimSuffix "-" }}.{{ . }}{{ end }}
{{- end }}
{{- end }}

{{/* A Secret that Helm cannot see, or that is yet to be made, may name one. */}}
{{- define "exa.mayHaveModel" -}}
{{- $given := list .Values.settings }}
{{- range .Values.secretSettings }}
{{- with lookup "v1" "Secret" $.Release.Namespace . }}{{ $given = append $given (.data | default dict) }}{{ else }}true{{ end }}
{{- end }}
{{- range $settings := $given }}
{{- range list "ANTHROPIC_API_KEY" "ANTHROPIC_VERTEX_PROJECT_ID" "AZURE_OPENAI_API_KEY" "OLLAMA_HOST" "OPENAI_API_KEY" "OPENAI_BASE_URL" }}
{{- if get $settings . }}true{{ end }}
{{- end }}
{{- end }}
{{- end }}

{{- define "exa.usesSqlite" -}}
{{ if not (or .Values.postgresql.enabled .Values.database.existingSecret) }}true{{ end }}
{{- end }}

{{- define "exa.database" -}}
{{ if .Values.postgresql.enabled }}postgresql{{ else if .Values.database.existingSecret }}existingSecret{{ else }}sqlite{{ end }}
{{- end }}

{{/* OpenShift's proxy serves TLS, with a certificate from the cluster's service CA. */}}
{{- define "exa.hasOpenShiftProxy" -}}
{{ if and .Values.oauthProxy.enabled .Values.openshift.enabled }}true{{ end }}
{{- end }}

{{/* Takes the root and the user's id. */}}
{{- define "exa.podSecurity" -}}
runAsNonRoot: true
seccompProfile: { type: RuntimeDefault }
{{- if not (first .).Values.openshift.enabled }}
runAsUser: {{ last . }}
runAsGroup: {{ last . }}
fsGroup: {{ last . }}
fsGroupChangePolicy: OnRootMismatch
{{- end }}
{{- end }}

{{- define "exa.containerSecurity" -}}
{ allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: [ALL] } }
{{- end }}

{{/* Takes the values that have a size and a storageClassName. */}}
{{- define "exa.claim" -}}
accessModes: [ReadWriteOnce]
resources: { requests: { storage: {{ .size | quote }} } }
{{- with .storageClassName }}
storageClassName: {{ . | quote }}
{{- end }}
{{- end }}
