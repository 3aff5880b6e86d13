{{- $name := include "exa.credentials" . }}
{{- $kept := (lookup "v1" "Secret" .Release.Namespace $name).data | default dict }}
{{- $data := dict }}
{{- $keys := list "secret-key" "server-key" "key-metrics" "postgres-password" "cookie-secret" "oauth-secret" }}
{{- range .Values.credentials.principals }}{{ $keys = append $keys (printf "key-%s" .) }}{{ end }}
{{- /* 32 characters, which is a length that the proxies take for a cookie secret. */}}
{{- range $keys }}{{ $_ := set $data . (get $kept . | default (randAlphaNum 32 | b64enc)) }}{{ end }}
{{- if not .Values.credentials.existingSecret }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ $name }}
  labels: {{- include "exa.labels" . | nindent 4 }}
  annotations:
    # The database outlives an uninstall, and is of no use without its key.
    helm.sh/resource-policy: keep
data: {{- toYaml $data | nindent 2 }}
{{- end }}
{{- if and (include "exa.hasOpenShiftProxy" .) (not .Values.credentials.existingSecret) }}
---
# A ServiceAccount as the client could not ask for the scope user:full.
apiVersion: oauth.openshift.io/v1
kind: OAuthClient
metadata:
  name: {{ include "exa.clusterName" . }}
  labels: {{- include "exa.labels" . | nindent 4 }}
secret: {{ get $data "oauth-secret" | b64dec | quote }}
grantMethod: auto
redirectURIs: [{{ printf "https://%s/oauth/callback" (include "exa.host" .) | quote }}]
{{- end }}
