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

{{- define "exa.usesSqlite" -}}
{{ if not (or .Values.postgresql.enabled .Values.database.existingSecret) }}true{{ end }}
{{- end }}

{{- define "exa.database" -}}
{{ if .Values.maintenance }}maintenance{{ else if include "exa.usesSqlite" . }}sqlite{{ else }}postgres{{ end }}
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

{{- define "exa.claim" -}}
accessModes: [ReadWriteOnce]
resources: { requests: { storage: {{ .Values.database.size | quote }} } }
{{- with .Values.database.storageClassName }}
storageClassName: {{ . | quote }}
{{- end }}
{{- end }}
