{{- /* It outlives an uninstall and a failed upgrade, as the data does, so that no later release starts on another database unawares. */}}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "exa.name" . }}-database
  labels: {{- include "exa.labels" . | nindent 4 }}
  annotations: { helm.sh/resource-policy: keep }
data:
  in-use: {{ include "exa.database" . }}
