{{/* Helm keeps its releases in Secrets, so its toolset cannot work where the sidecar is kept from them. */}}
{{- define "exa.mcpReadsSecrets" -}}
{{ if has "helm" .Values.mcp.toolsets }}true{{ end }}
{{- end }}

{{/* The sidecar's own file. Exa drops a Secret's values on read, and the sidecar would hand them over whole. */}}
{{- define "exa.mcpConfig" -}}
{{ .Values.mcp.config }}
{{- if not (include "exa.mcpReadsSecrets" .) }}
[[denied_resources]]
group = ""
version = "v1"
kind = "Secret"
{{- end }}
[[denied_resources]]
group = "oauth.openshift.io"
version = "v1"
{{- end }}

{{/* The sidecar's entry in EXA_MCP_SERVERS, as JSON. */}}
{{- define "exa.mcpServer" -}}
{{- $table := .Files.Get "mcp-toolsets.yaml" | fromYaml }}
{{- $toolsets := dict }}
{{- $readOnly := list }}
{{- range $given := .Values.mcp.toolsets }}
{{- $name := splitList "/" $given | first }}
{{- with get $table $name }}
{{- if and .fork (contains "/containers/kubernetes_mcp_server" $.Values.mcp.image) }}
{{- fail (printf "That image has no toolset %s, and would not start. Set mcp.image to one of openshift/openshift-mcp-server." $given) }}
{{- end }}
{{- $_ := set $toolsets $name .tools }}
{{- $readOnly = concat $readOnly (.reads | default list) }}
{{- if not $.Values.rbac.secrets }}{{ $readOnly = concat $readOnly (.logs | default list) }}{{ end }}
{{- if not (include "exa.mcpReadsSecrets" $) }}{{ $readOnly = concat $readOnly (.objects | default list) }}{{ end }}
{{- end }}
{{- end }}
{{- dict "url" "http://127.0.0.1:8081/mcp" "readOnly" (uniq $readOnly) "toolsets" $toolsets | toJson }}
{{- end }}
