{{- if .Values.temporal.enabled }}
{{- $name := printf "%s-temporal" (include "exa.name" .) }}
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  labels: {{- include "exa.temporalSelector" . | nindent 4 }}
spec:
  selector: {{- include "exa.temporalSelector" . | nindent 4 }}
  ports: [{ name: grpc, port: 7233 }]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ $name }}
  labels: {{- include "exa.temporalSelector" . | nindent 4 }}
spec:
  serviceName: {{ $name }}
  selector:
    matchLabels: {{- include "exa.temporalSelector" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "exa.temporalSelector" . | nindent 8 }}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext: {{- include "exa.podSecurity" (list . 1000) | nindent 8 }}
      imagePullSecrets: {{ toJson .Values.imagePullSecrets }}
      containers:
        - name: temporal
          image: {{ quote .Values.temporal.image }}
          args: [server, start-dev, --ip=0.0.0.0, --port=7233, --headless, --db-filename=/var/lib/temporal/temporal.db]
          env:
            - { name: HOME, value: /tmp }
            # Under an id that has no name, as OpenShift gives, it does not start without one.
            - { name: USER, value: temporal }
            # It would report its version and usage to its makers.
            - { name: TEMPORAL_VERSION_CHECK_DISABLED, value: "1" }
          ports: [{ containerPort: 7233 }]
          readinessProbe:
            exec: { command: [temporal, operator, namespace, describe, --namespace=default, "--address=127.0.0.1:7233"] }
            timeoutSeconds: 5
          resources: {{ toJson .Values.temporal.resources }}
          securityContext: {{ include "exa.containerSecurity" . }}
          volumeMounts:
            - { name: data, mountPath: /var/lib/temporal }
            - { name: tmp, mountPath: /tmp }
      volumes: [{ name: tmp, emptyDir: {} }]
  volumeClaimTemplates:
    - metadata: { name: data }
      spec: {{- include "exa.claim" .Values.temporal | nindent 8 }}
---
# It asks for no credential, so this holds whatever networkPolicy.enabled says.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ $name }}
  labels: {{- include "exa.temporalSelector" . | nindent 4 }}
spec:
  podSelector:
    matchLabels: {{- include "exa.temporalSelector" . | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: 7233 }]
      from:
        - podSelector:
            matchLabels: {{- include "exa.selector" . | nindent 14 }}
{{- end }}
