{{- with .Values }}
{{- if not .image }}{{ fail "Set image to one that you have built from the Dockerfile." }}{{ end }}
{{- if and (gt (int .replicas) 1) (include "exa.usesSqlite" $) }}{{ fail "Replicas cannot share SQLite. Set postgresql.enabled or database.existingSecret." }}{{ end }}
{{- if and .postgresql.enabled .database.existingSecret }}{{ fail "Set postgresql.enabled or database.existingSecret, and not both." }}{{ end }}
{{- if and (or .ingress.enabled .route.enabled .oauthProxy.enabled) (not (include "exa.host" $)) }}{{ fail "Set host to the name under which people reach Exa. Only a Route has a default, and only where Helm can read OpenShift's domain." }}{{ end }}
{{- if and .ingress.enabled (not .ingress.tlsSecret) }}{{ fail "Set ingress.tlsSecret, since keys and cookies cross the Ingress." }}{{ end }}
{{- if and .ingress.enabled (include "exa.hasOpenShiftProxy" $) }}{{ fail "OpenShift's proxy needs route.enabled in place of ingress.enabled." }}{{ end }}
{{- if and .oauthProxy.enabled (not .openshift.enabled) (not (and .oauthProxy.issuerUrl .oauthProxy.clientSecret)) }}{{ fail "Set oauthProxy.issuerUrl and oauthProxy.clientSecret, or openshift.enabled." }}{{ end }}
{{- if and .rbac.writeNamespaces (not .rbac.writes) }}{{ fail "rbac.writeNamespaces needs rbac.writes." }}{{ end }}
{{- if and .mcp.enabled (has "helm" .mcp.toolsets) (not .rbac.secrets) }}{{ fail "The toolset helm needs rbac.secrets, since releases are kept in Secrets." }}{{ end }}
{{- if and .temporal.enabled .settings.EXA_TEMPORAL_HOST }}{{ fail "Set temporal.enabled or settings.EXA_TEMPORAL_HOST, and not both." }}{{ end }}
{{- $name := include "exa.name" $ }}
{{- $given := list .settings }}
{{- range .secretSettings }}{{ $given = append $given (lookup "v1" "Secret" $.Release.Namespace . | dig "data" dict) }}{{ end }}
{{- range $given }}
{{- if hasKey . "EXA_DATABASE_URL" }}{{ fail "Give the database's URL with database.existingSecret, and not as the setting EXA_DATABASE_URL." }}{{ end }}
{{- end }}
{{- $before := lookup "v1" "ConfigMap" $.Release.Namespace (printf "%s-database" $name) | dig "data" "in-use" "" }}
{{- if and $before (not .maintenance) (ne $before (include "exa.database" $)) }}
{{- fail (printf "Exa was last given the database %s, and these values name %s. Set maintenance=true with them first, to move the data or to call off a move, as docs/deployment.md says." $before (include "exa.database" $)) }}
{{- end }}
{{- range $set, $sizedBy := dict "postgresql" "database" "temporal" "temporal" }}
{{- range lookup "apps/v1" "StatefulSet" $.Release.Namespace (printf "%s-%s" $name $set) | dig "spec" "volumeClaimTemplates" list }}
{{- if and (index $.Values $set "enabled") (ne .spec.resources.requests.storage (index $.Values $sizedBy "size")) }}
{{- fail (printf "Kubernetes cannot resize a StatefulSet's volume. Leave %s.size at %s, and edit the claim data-%s-%s-0." $sizedBy .spec.resources.requests.storage $name $set) }}
{{- end }}
{{- end }}
{{- end }}
{{- end }}
