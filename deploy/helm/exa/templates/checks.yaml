{{- with .Values }}
{{- if not .image }}{{ fail "Set image to one that you have built from the Dockerfile." }}{{ end }}
{{- if and (gt (int .replicas) 1) (include "exa.usesSqlite" $) }}{{ fail "Replicas cannot share SQLite. Set postgresql.enabled or database.existingSecret." }}{{ end }}
{{- if and .postgresql.enabled .database.existingSecret }}{{ fail "Set postgresql.enabled or database.existingSecret, and not both." }}{{ end }}
{{- if and (or .ingress.enabled .route.enabled .oauthProxy.enabled) (not .host) }}{{ fail "Set host to the name under which people reach Exa." }}{{ end }}
{{- if and .ingress.enabled (not .ingress.tlsSecret) }}{{ fail "Set ingress.tlsSecret, since keys and cookies cross the Ingress." }}{{ end }}
{{- if and .ingress.enabled (include "exa.hasOpenShiftProxy" $) }}{{ fail "OpenShift's proxy needs route.enabled in place of ingress.enabled." }}{{ end }}
{{- if and .oauthProxy.enabled (not .openshift.enabled) (not (and .oauthProxy.issuerUrl .oauthProxy.clientSecret)) }}{{ fail "Set oauthProxy.issuerUrl and oauthProxy.clientSecret, or openshift.enabled." }}{{ end }}
{{- if and .rbac.writeNamespaces (not .rbac.writes) }}{{ fail "rbac.writeNamespaces needs rbac.writes." }}{{ end }}
{{- $name := include "exa.name" $ }}
{{- $before := lookup "apps/v1" "Deployment" $.Release.Namespace $name | dig "metadata" "annotations" "exaops/database" "" }}
{{- if and (has $before (list "sqlite" "postgres")) (not (has (include "exa.database" $) (list $before "maintenance"))) }}
{{- fail "That would leave Exa's data behind in its present database. Set maintenance=true with it, and move the data as docs/deployment.md says." }}
{{- end }}
{{- range lookup "apps/v1" "StatefulSet" $.Release.Namespace (printf "%s-postgresql" $name) | dig "spec" "volumeClaimTemplates" list }}
{{- if and $.Values.postgresql.enabled (ne .spec.resources.requests.storage $.Values.database.size) }}
{{- fail (printf "Kubernetes cannot resize a StatefulSet's volume. Leave database.size at %s, and edit the claim data-%s-postgresql-0." .spec.resources.requests.storage $name) }}
{{- end }}
{{- end }}
{{- end }}
