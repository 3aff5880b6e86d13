# What Exa may get, list and watch, by API group. Nothing here is a Secret or a way into a pod.
"":
  [
    configmaps,
    endpoints,
    events,
    limitranges,
    namespaces,
    nodes,
    persistentvolumeclaims,
    persistentvolumes,
    pods,
    replicationcontrollers,
    resourcequotas,
    serviceaccounts,
    services,
  ]
admissionregistration.k8s.io: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
apiextensions.k8s.io: [customresourcedefinitions]
apiregistration.k8s.io: [apiservices]
apps: [controllerrevisions, daemonsets, deployments, replicasets, statefulsets]
autoscaling: [horizontalpodautoscalers]
batch: [cronjobs, jobs]
discovery.k8s.io: [endpointslices]
flowcontrol.apiserver.k8s.io: [flowschemas, prioritylevelconfigurations]
metrics.k8s.io: [nodes, pods]
networking.k8s.io: [ingressclasses, ingresses, networkpolicies]
node.k8s.io: [runtimeclasses]
policy: [poddisruptionbudgets]
rbac.authorization.k8s.io: [clusterrolebindings, clusterroles, rolebindings, roles]
scheduling.k8s.io: [priorityclasses]
storage.k8s.io: [csidrivers, csistoragecapacities, storageclasses]

argoproj.io: [applications]
cert-manager.io: [certificates, clusterissuers, issuers]
gateway.networking.k8s.io: [gatewayclasses, gateways, grpcroutes, httproutes]
helm.toolkit.fluxcd.io: [helmreleases]
kustomize.toolkit.fluxcd.io: [kustomizations]
serving.kserve.io: [inferenceservices]
source.toolkit.fluxcd.io: [gitrepositories, helmrepositories, ocirepositories]

apiserver.openshift.io: [apirequestcounts]
config.openshift.io: [clusteroperators, clusterversions]
machineconfiguration.openshift.io: [machineconfigpools]
# A Route can hold its own TLS key.
route.openshift.io: [routes]
security.openshift.io: [securitycontextconstraints]
