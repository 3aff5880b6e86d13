{{- with .Values }}
{{- if not .image }}{{ fail "Set image to one that you have built from the Dockerfile." }}{{ end }}
{{- if and (gt (int .replicas) 1) (include "exa.usesSqlite" $) }}{{ fail "Replicas cannot share SQLite. Set postgresql.enabled or database.existingSecret." }}{{ end }}
{{- if and .postgresql.enabled .database.existingSecret }}{{ fail "Set postgresql.enabled or database.existingSecret, and not both." }}{{ end }}
{{- if and (or .ingress.enabled .route.enabled .oauthProxy.enabled) (not (include "exa.host" $)) }}{{ fail "Set host to the name under which people reach Exa. Only a Route has a default, and only where Helm can read OpenShift's domain." }}{{ end }}
{{- if and .ingress.enabled (not .ingress.tlsSecret) }}{{ fail "Set ingress.tlsSecret, since keys and cookies cross the Ingress." }}{{ end }}
{{- if and .ingress.enabled (include "exa.hasOpenShiftProxy" $) }}{{ fail "OpenShift's proxy needs route.enabled in place of ingress.enabled." }}{{ end }}
{{- if and .oauthProxy.enabled (not .openshift.enabled) (not (and .oauthProxy.issuerUrl .oauthProxy.clientSecret)) }}{{ fail "Set oauthProxy.issuerUrl and oauthProxy.clientSecret, or openshift.enabled." }}{{ end }}
{{- if and .rbac.writeNamespaces (not .rbac.writes) }}{{ fail "rbac.writeNamespaces needs rbac.writes." }}{{ end }}
{{- if and .temporal.enabled .settings.EXA_TEMPORAL_HOST }}{{ fail "Set temporal.enabled or settings.EXA_TEMPORAL_HOST, and not both." }}{{ end }}
{{- $name := include "exa.name" $ }}
{{- $before := lookup "apps/v1" "Deployment" $.Release.Namespace $name | dig "metadata" "annotations" "exaops/database" "" }}
{{- if and (has $before (list "sqlite" "postgres")) (not (has (include "exa.database" $) (list $before "maintenance"))) }}
{{- fail "That would leave Exa's data behind in its present database. Set maintenance=true with it, and move the data as docs/deployment.md says." }}
{{- end }}
{{- range $set, $sizedBy := dict "postgresql" "database" "temporal" "temporal" }}
{{- range lookup "apps/v1" "StatefulSet" $.Release.Namespace (printf "%s-%s" $name $set) | dig "spec" "volumeClaimTemplates" list }}
{{- if and (index $.Values $set "enabled") (ne .spec.resources.requests.storage (index $.Values $sizedBy "size")) }}
{{- fail (printf "Kubernetes cannot resize a StatefulSet's volume. Leave %s.size at %s, and edit the claim data-%s-%s-0." $sizedBy .spec.resources.requests.storage $name $set) }}
{{- end }}
{{- end }}
{{- end }}
{{- end }}
