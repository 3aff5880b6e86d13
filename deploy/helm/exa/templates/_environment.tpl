{{/* Exa's settings. Kubernetes fills each $(NAME) from a variable above it. */}}
{{- define "exa.environment" -}}
{{- $values := .Values }}
{{- $name := include "exa.name" . }}
{{- $keys := dict }}
- name: POD_IP
  valueFrom: { fieldRef: { fieldPath: status.podIP } }
- name: EXA_SECRET_KEY
  {{ include "exa.fromCredentials" (list . "secret-key") }}
- name: EXA_SERVER_KEY
  {{ include "exa.fromCredentials" (list . "server-key") }}
{{- range $at, $principal := concat $values.credentials.principals (ternary (list "metrics") list $values.serviceMonitor.enabled) }}
{{- $_ := set $keys $principal (printf "$(API_KEY_%d)" $at) }}
- name: API_KEY_{{ $at }}
  {{ include "exa.fromCredentials" (list $ (printf "key-%s" $principal)) }}
{{- end }}

{{- $hosts := list $name (printf "%s.%s" $name .Release.Namespace) (printf "%s.%s.svc" $name .Release.Namespace) (printf "%s.%s.svc.cluster.local" $name .Release.Namespace) }}
{{- $own := dict "EXA_ALLOWED_HOSTS" (append $hosts "$(POD_IP)" | join ",") "EXA_READ_SECRETS" $values.rbac.secrets "EXA_ALLOW_NODE_OPERATIONS" $values.rbac.nodeOperations }}
{{- $_ := set $own "EXA_LISTEN_HOST" (ternary "127.0.0.1" "0.0.0.0" $values.oauthProxy.enabled) }}
{{- /* With nobody's rights to write, Exa only suggests. Behind the proxy a write has those of whoever approves it. */}}
{{- $_ := set $own "EXA_TRUST_LEVEL" (ternary 2 1 (or $values.rbac.writes $values.rbac.nodeOperations $values.oauthProxy.enabled (not (empty $values.git.existingSecret)))) }}
{{- if $keys }}{{ $_ := set $own "EXA_API_KEYS" $keys }}{{ end }}
{{- with include "exa.host" . }}{{ $_ := set $own "EXA_PUBLIC_HOST" . }}{{ end }}
{{- if $values.temporal.enabled }}{{ $_ := set $own "EXA_TEMPORAL_HOST" (printf "%s-temporal:7233" $name) }}{{ end }}
{{- if $values.oauthProxy.enabled }}{{ $_ := set $own "EXA_FORWARDED_TOKENS" true }}{{ end }}
{{- if $values.serviceMonitor.enabled }}
{{- $_ := set $own "EXA_METRICS_READERS" "metrics" }}
{{- /* Prometheus's key reads no namespace. It is merged with the limits that the user sets on other keys. */}}
{{- $_ := set $own "EXA_API_NAMESPACES" (dict "metrics" list) }}
{{- end }}
{{- if and $values.openshift.enabled (not $values.settings.PROMETHEUS_URL) }}
{{- $_ := set $own "PROMETHEUS_URL" "https://thanos-querier.openshift-monitoring.svc:9091" }}
{{- $_ := set $own "EXA_PROMETHEUS_TOKEN_FILE" "/var/run/secrets/kubernetes.io/serviceaccount/token" }}
{{- $_ := set $own "EXA_PROMETHEUS_CA_FILE" "/var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt" }}
{{- end }}
{{- if $values.mcp.enabled }}
{{- $_ := set $own "EXA_MCP_SERVERS" (dict "openshift" (include "exa.mcpServer" . | fromJson)) }}
{{- end }}
{{- if $values.git.existingSecret }}
{{- /* A repository's URL comes from the cluster, and the store gives a token only to its own host. It cannot write there. */}}
- { name: GIT_CONFIG_COUNT, value: "2" }
- { name: GIT_CONFIG_KEY_0, value: credential.helper }
- { name: GIT_CONFIG_VALUE_0, value: '!f() { test "$1" != get || git credential-store --file=/etc/exa/git/credentials get; }; f' }
- { name: GIT_CONFIG_KEY_1, value: include.path }
- { name: GIT_CONFIG_VALUE_1, value: /etc/exa/git/config }
{{- end }}
{{- if $values.postgresql.enabled }}
- name: POSTGRES_PASSWORD
  {{ include "exa.fromCredentials" (list . "postgres-password") }}
{{- $_ := set $own "EXA_DATABASE_URL" (printf "postgres://exa:$(POSTGRES_PASSWORD)@%s-postgresql/exa" $name) }}
{{- else if $values.database.existingSecret }}
- name: EXA_DATABASE_URL
  valueFrom: { secretKeyRef: { name: {{ $values.database.existingSecret }}, key: url } }
{{- end }}

{{- range $setting, $value := $values.settings }}
{{- $before := get $own $setting }}
{{- if and (kindIs "map" $before) (not (kindIs "map" $value)) }}{{ fail (printf "Give settings.%s as a map, which the chart adds to." $setting) }}{{ end }}
{{- if kindIs "map" $before }}{{ $value = mergeOverwrite $before $value }}{{ end }}
{{- $_ := set $own $setting $value }}
{{- end }}
{{- range $setting, $value := $own }}
- name: {{ $setting }}
  {{- if kindIs "slice" $value }}
  value: {{ join "," $value | quote }}
  {{- else }}
  value: {{ ternary $value (toJson $value) (kindIs "string" $value) | quote }}
  {{- end }}
{{- end }}
{{- end }}
