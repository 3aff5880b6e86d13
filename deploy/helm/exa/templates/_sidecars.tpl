{{- define "exa.proxy" -}}
{{- $proxy := .Values.oauthProxy }}
{{- $open := printf "^/(%s)$" (join "|" $proxy.openPaths) }}
- name: oauth-proxy
  image: {{ ternary $proxy.openshiftImage $proxy.image .Values.openshift.enabled | quote }}
  args:
    - --pass-access-token
    - --pass-basic-auth=false
    - --skip-provider-button
    - --email-domain=*
    - --upstream=http://127.0.0.1:18004/
    # An approval is answered only at its verdict.
    - --upstream-timeout=30m
    {{- if .Values.openshift.enabled }}
    - --https-address=:8443
    - --tls-cert=/etc/tls/tls.crt
    - --tls-key=/etc/tls/tls.key
    - --client-id={{ include "exa.clusterName" . }}
    - --scope=user:full
    - --cookie-expire=12h
    - {{ printf "--skip-auth-regex=%s" $open | quote }}
    - {{ printf "--redirect-url=https://%s/oauth/callback" (include "exa.host" .) | quote }}
    {{- else }}
    - --http-address=0.0.0.0:8443
    - --provider=oidc
    - {{ printf "--oidc-issuer-url=%s" $proxy.issuerUrl | quote }}
    - --cookie-refresh=4m
    - --flush-interval=20ms
    - --request-logging=false
    - {{ printf "--skip-auth-route=%s" $open | quote }}
    - {{ printf "--redirect-url=https://%s/oauth2/callback" (include "exa.host" .) | quote }}
    {{- end }}
    {{- range $proxy.extraArgs }}
    - {{ quote . }}
    {{- end }}
  env:
    - name: OAUTH2_PROXY_COOKIE_SECRET
      {{ include "exa.fromCredentials" (list . "cookie-secret") }}
    - name: OAUTH2_PROXY_CLIENT_SECRET
    {{- if .Values.openshift.enabled }}
      {{ include "exa.fromCredentials" (list . "oauth-secret") }}
    {{- else }}
      valueFrom: { secretKeyRef: { name: {{ $proxy.clientSecret }}, key: client-secret } }
    - name: OAUTH2_PROXY_CLIENT_ID
      valueFrom: { secretKeyRef: { name: {{ $proxy.clientSecret }}, key: client-id } }
    {{- end }}
  ports: [{ name: http, containerPort: 8443 }]
  {{- if semverCompare ">=1.30.0-0" .Capabilities.KubeVersion.Version }}
  # It carries the answers under way, so it must outlast them.
  lifecycle: { preStop: { sleep: { seconds: {{ add (.Values.settings.EXA_DRAIN_SECONDS | default 20) 10 }} } } }
  {{- end }}
  {{- if .Values.openshift.enabled }}
  volumeMounts: [{ name: tls, mountPath: /etc/tls, readOnly: true }]
  {{- end }}
  resources: {{ toJson .Values.sidecarResources }}
  securityContext: {{ include "exa.containerSecurity" . }}
{{- end }}

{{- define "exa.mcp" -}}
- name: mcp
  image: {{ quote .Values.mcp.image }}
  args:
    # It asks for no credential.
    - --bind-address=127.0.0.1
    - --port=8081
    - --config=/etc/mcp/config.toml
    - --disable-multi-cluster
    - --toolsets={{ join "," .Values.mcp.toolsets }}
    {{- if not .Values.rbac.writes }}
    - --read-only
    {{- end }}
  # It reads its file once, so a change of that must replace the pod.
  env: [{ name: CONFIG_CHECKSUM, value: {{ include "exa.mcpConfig" . | sha256sum | quote }} }]
  volumeMounts: [{ name: mcp, mountPath: /etc/mcp, readOnly: true }]
  resources: {{ toJson .Values.sidecarResources }}
  securityContext: {{ include "exa.containerSecurity" . }}
{{- end }}
