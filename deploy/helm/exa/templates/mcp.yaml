{{- if .Values.mcp.enabled }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "exa.name" . }}-mcp
  labels: {{- include "exa.labels" . | nindent 4 }}
data:
  config.toml: {{ include "exa.mcpConfig" . | quote }}
{{- end }}
