{{- if .Values.postgresql.enabled }}
{{- $name := printf "%s-postgresql" (include "exa.name" .) }}
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  labels: {{- include "exa.postgresqlSelector" . | nindent 4 }}
spec:
  selector: {{- include "exa.postgresqlSelector" . | nindent 4 }}
  ports: [{ name: postgresql, port: 5432 }]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ $name }}
  labels: {{- include "exa.postgresqlSelector" . | nindent 4 }}
spec:
  serviceName: {{ $name }}
  selector:
    matchLabels: {{- include "exa.postgresqlSelector" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "exa.postgresqlSelector" . | nindent 8 }}
    spec:
      automountServiceAccountToken: false
      securityContext: {{- include "exa.podSecurity" (list . 999) | nindent 8 }}
      imagePullSecrets: {{ toJson .Values.imagePullSecrets }}
      containers:
        - name: postgresql
          image: {{ quote .Values.postgresql.image }}
          env:
            - { name: POSTGRES_USER, value: exa }
            # It must own its folder, and the volume's top is root's.
            - { name: PGDATA, value: /var/lib/postgresql/files }
            - name: POSTGRES_PASSWORD
              {{ include "exa.fromCredentials" (list . "postgres-password") }}
          ports: [{ containerPort: 5432 }]
          readinessProbe: { exec: { command: [pg_isready, --host=127.0.0.1, --username=exa] }, periodSeconds: 5 }
          resources: {{ toJson .Values.postgresql.resources }}
          securityContext: {{ include "exa.containerSecurity" . }}
          volumeMounts:
            - { name: data, mountPath: /var/lib/postgresql }
            - { name: socket, mountPath: /var/run/postgresql }
            - { name: tmp, mountPath: /tmp }
      volumes: [{ name: socket, emptyDir: {} }, { name: tmp, emptyDir: {} }]
  volumeClaimTemplates:
    - metadata: { name: data }
      spec: {{- include "exa.claim" .Values.database | nindent 8 }}
{{- if .Values.networkPolicy.enabled }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ $name }}
  labels: {{- include "exa.postgresqlSelector" . | nindent 4 }}
spec:
  podSelector:
    matchLabels: {{- include "exa.postgresqlSelector" . | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: 5432 }]
      from:
        - podSelector:
            matchLabels: {{- include "exa.selector" . | nindent 14 }}
{{- end }}
{{- end }}
