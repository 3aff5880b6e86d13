/** Defines a custom resource with no schema and no controller, so that its objects keep the status that they are given. */
export async function defineResource(cluster, apiVersion, kind) {
  const [group, version] = apiVersion.split('/');
  const plural = `${kind.toLowerCase()}s`;
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
  const versions = [{ name: version, served: true, storage: true, schema }];
  await cluster.apply({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: { group, scope: 'Namespaced', names: { kind, plural }, versions },
  });
  await cluster.waitFor(plural, () => cluster.get(`/apis/${apiVersion}/${plural}`));
}
