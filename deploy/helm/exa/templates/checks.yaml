{{- with .Values }}
{{- if not .image }}{{ fail "Set image to one that you have built from the Dockerfile." }}{{ end }}
{{- if and (gt (int .replicas) 1) (include "exa.usesSqlite" $) }}{{ fail "Replicas cannot share SQLite. Set postgresql.enabled or database.existingSecret." }}{{ end }}
{{- if and .postgresql.enabled .database.existingSecret }}{{ fail "Set postgresql.enabled or database.existingSecret, and not both." }}{{ end }}
{{- if and (or .ingress.enabled .route.enabled .oauthProxy.enabled) (not .host) }}{{ fail "Set host to the name under which people reach Exa." }}{{ end }}
{{- if and .ingress.enabled (not .ingress.tlsSecret) }}{{ fail "Set ingress.tlsSecret, since keys and cookies cross the Ingress." }}{{ end }}
{{- if and .ingress.enabled (include "exa.hasOpenShiftProxy" $) }}{{ fail "OpenShift's proxy needs route.enabled in place of ingress.enabled." }}{{ end }}
{{- if and .oauthProxy.enabled (not .openshift.enabled) (not (and .oauthProxy.issuerUrl .oauthProxy.clientSecret)) }}{{ fail "Set oauthProxy.issuerUrl and oauthProxy.clientSecret, or openshift.enabled." }}{{ end }}
{{- if and .rbac.writeNamespaces (not .rbac.writes) }}{{ fail "rbac.writeNamespaces needs rbac.writes." }}{{ end }}
{{- end }}
