{{- $name := include "exa.name" . }}
{{- $isTls := include "exa.hasOpenShiftProxy" . }}
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  labels: {{- include "exa.labels" . | nindent 4 }}
  {{- if $isTls }}
  annotations: { service.beta.openshift.io/serving-cert-secret-name: {{ $name }}-tls }
  {{- end }}
spec:
  selector: {{- include "exa.selector" . | nindent 4 }}
  ports: [{ name: http, port: 18004, targetPort: http }]
{{- if .Values.ingress.enabled }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ $name }}
  labels: {{- include "exa.labels" . | nindent 4 }}
  annotations: {{ toJson .Values.ingress.annotations }}
spec:
  {{- with .Values.ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  tls: [{ hosts: [{{ quote (include "exa.host" .) }}], secretName: {{ quote .Values.ingress.tlsSecret }} }]
  rules:
    - host: {{ quote (include "exa.host" .) }}
      http:
        paths: [{ path: /, pathType: Prefix, backend: { service: { name: {{ $name }}, port: { name: http } } } }]
{{- end }}
{{- if .Values.route.enabled }}
---
apiVersion: route.openshift.io/v1
kind: Route
metadata:
  name: {{ $name }}
  labels: {{- include "exa.labels" . | nindent 4 }}
  annotations: { haproxy.router.openshift.io/timeout: 30m }
spec:
  host: {{ quote (include "exa.host" .) }}
  to: { kind: Service, name: {{ $name }} }
  port: { targetPort: http }
  tls: { termination: {{ if $isTls }}reencrypt{{ else }}edge{{ end }}, insecureEdgeTerminationPolicy: Redirect }
{{- end }}
{{- if .Values.networkPolicy.enabled }}
---
# Egress is open: the model, the API server and the ML services may be anywhere.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ $name }}
  labels: {{- include "exa.labels" . | nindent 4 }}
spec:
  podSelector:
    matchLabels: {{- include "exa.selector" . | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: {{ ternary 8443 18004 .Values.oauthProxy.enabled }} }]
      from:
        - podSelector: {}
        {{- range .Values.networkPolicy.namespaces }}
        - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: {{ quote . }} } }
        {{- end }}
        {{- if .Values.route.enabled }}
        - namespaceSelector: { matchLabels: { policy-group.network.openshift.io/ingress: "" } }
        {{- end }}
{{- end }}
{{- if .Values.serviceMonitor.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ $name }}
  labels: {{ merge (include "exa.labels" . | fromYaml) .Values.serviceMonitor.labels | toJson }}
spec:
  selector:
    matchLabels: {{- include "exa.selector" . | nindent 6 }}
  endpoints:
    - port: http
      authorization: { credentials: { name: {{ include "exa.credentials" . }}, key: key-metrics } }
      {{- if $isTls }}
      scheme: https
      tlsConfig:
        serverName: {{ $name }}.{{ .Release.Namespace }}.svc
        ca: { configMap: { name: openshift-service-ca.crt, key: service-ca.crt } }
      {{- end }}
{{- end }}
