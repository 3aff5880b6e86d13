{{- $name := include "exa.name" . }}
{{- /* Behind the proxy Exa listens on loopback, so the kubelet asks through the proxy. */}}
{{- $probe := dict "port" (ternary 8443 18004 .Values.oauthProxy.enabled) "scheme" (ternary "HTTPS" "HTTP" (eq (include "exa.hasOpenShiftProxy" .) "true")) "httpHeaders" (list (dict "name" "Host" "value" "localhost")) }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}
  labels: {{- include "exa.labels" . | nindent 4 }}
spec:
  replicas: {{ ternary 1 .Values.replicas .Values.maintenance }}
  {{- if or .Values.maintenance (include "exa.usesSqlite" .) }}
  strategy: { type: Recreate }
  {{- else }}
  strategy: { type: RollingUpdate, rollingUpdate: { maxUnavailable: 0, maxSurge: 1 } }
  {{- end }}
  selector:
    matchLabels: {{- include "exa.selector" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "exa.labels" . | nindent 8 }}
      annotations: {{ merge (dict "kubectl.kubernetes.io/default-container" "exa") .Values.podAnnotations | toJson }}
    spec:
      serviceAccountName: {{ $name }}
      enableServiceLinks: false
      # Answers under way have EXA_DRAIN_SECONDS, and then six more for their last word.
      terminationGracePeriodSeconds: {{ add (.Values.settings.EXA_DRAIN_SECONDS | default 20) 15 }}
      securityContext: {{- include "exa.podSecurity" (list . 1000) | nindent 8 }}
      imagePullSecrets: {{ toJson .Values.imagePullSecrets }}
      nodeSelector: {{ toJson .Values.nodeSelector }}
      tolerations: {{ toJson .Values.tolerations }}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "exa.selector" . | nindent 14 }}
      containers:
        - name: exa
          image: {{ quote .Values.image }}
          env: {{- include "exa.environment" . | trim | nindent 12 }}
          {{- with .Values.secretSettings }}
          envFrom:
            {{- range . }}
            - secretRef: { name: {{ quote . }} }
            {{- end }}
          {{- end }}
          {{- if not .Values.oauthProxy.enabled }}
          ports: [{ name: http, containerPort: 18004 }]
          {{- end }}
          {{- if .Values.maintenance }}
          command: [sh, -c, "trap exit TERM; sleep infinity & wait"]
          {{- else }}
          startupProbe: { httpGet: {{ merge (dict "path" "/healthz") $probe | toJson }}, periodSeconds: 2, failureThreshold: 150 }
          livenessProbe: { httpGet: {{ merge (dict "path" "/healthz") $probe | toJson }}, timeoutSeconds: 10, failureThreshold: 6 }
          readinessProbe: { httpGet: {{ merge (dict "path" "/readyz") $probe | toJson }}, timeoutSeconds: 5, periodSeconds: 5 }
          {{- end }}
          # Requests still arrive for a moment after the pod has left its Service.
          lifecycle: { preStop: { exec: { command: [sleep, "5"] } } }
          resources: {{ toJson .Values.resources }}
          securityContext: {{ include "exa.containerSecurity" . }}
          volumeMounts:
            - { name: state, mountPath: /var/lib/exa }
            - { name: tmp, mountPath: /tmp }
            {{- if .Values.git.existingSecret }}
            - { name: git, mountPath: /etc/exa/git, readOnly: true }
            {{- end }}
            {{- range .Values.volumeMounts }}
            - {{ toJson . }}
            {{- end }}
        {{- if .Values.oauthProxy.enabled }}{{ include "exa.proxy" . | trim | nindent 8 }}{{ end }}
        {{- if .Values.mcp.enabled }}{{ include "exa.mcp" . | nindent 8 }}{{ end }}
      volumes:
        {{- if or (include "exa.usesSqlite" .) (and .Values.maintenance (lookup "v1" "PersistentVolumeClaim" .Release.Namespace $name)) }}
        - { name: state, persistentVolumeClaim: { claimName: {{ $name }} } }
        {{- else }}
        - { name: state, emptyDir: {} }
        {{- end }}
        - { name: tmp, emptyDir: {} }
        {{- if include "exa.hasOpenShiftProxy" . }}
        - { name: tls, secret: { secretName: {{ $name }}-tls } }
        {{- end }}
        {{- if .Values.mcp.enabled }}
        - { name: mcp, configMap: { name: {{ $name }}-mcp } }
        {{- end }}
        {{- with .Values.git.existingSecret }}
        - { name: git, secret: { secretName: {{ quote . }} } }
        {{- end }}
        {{- range .Values.volumes }}
        - {{ toJson . }}
        {{- end }}
{{- if include "exa.usesSqlite" . }}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: {{ $name }}
  labels: {{- include "exa.labels" . | nindent 4 }}
  annotations: { helm.sh/resource-policy: keep }
spec: {{- include "exa.claim" .Values.database | nindent 2 }}
{{- end }}
{{- if gt (int .Values.replicas) 1 }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ $name }}
  labels: {{- include "exa.labels" . | nindent 4 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {{- include "exa.selector" . | nindent 6 }}
{{- end }}
