import { labHas, objects } from '@exaops/lab';
import { describe, expect, it } from 'vitest';
import { Look } from '../../src/scan/look.ts';
import { imageScanner } from '../../src/scanners/security/images.ts';
import { ClusterState } from '../../src/state/cluster-state.ts';
import { workloadOf } from '../../src/state/workloads.ts';
import { DAYS, make } from './platform-objects.ts';
import { scanCases } from './scan-cases.ts';

const { ago, event, workload } = objects;

const PLANTED = 'plum-Tree-4711';
const NEW = { creationTimestamp: ago(30) };

const policy = (ns, name, spec) => make('NetworkPolicy', ns, name, { spec: { podSelector: {}, ...spec } });

/** A well-kept app in a closed namespace. `edit` gets its container and its pod spec, and `admit` each pod. */
function app(ns, edit, admit) {
  const made = workload(ns, 'app', { edit: (spec) => edit?.(spec.containers[0], spec) });
  for (const pod of made.pods) admit?.(pod);
  return [...made.all, policy(ns, 'deny')];
}
const withEnv = (ns, values) =>
  app(ns, ({ env }) => env.push(...Object.entries(values).map(([name, value]) => ({ name, value }))));
const withImage = (ns, image) => app(ns, (container) => Object.assign(container, { image }));
const underScc = (ns, name) =>
  app(ns, undefined, ({ metadata }) => Object.assign(metadata, { annotations: { 'openshift.io/scc': name } }));

const secret = (ns, name, metadata) => make('Secret', ns, name, {}, metadata);
const rule = (verbs, resources, more) => ({ apiGroups: ['*'], verbs, resources, ...more });
const clusterRole = (name, rules, metadata) => make('ClusterRole', undefined, name, { rules }, metadata);
const group = (name) => ({ kind: 'Group', name });
const account = (namespace, name) => ({ kind: 'ServiceAccount', namespace, name });
const binding = (kind, ns, role, subject, metadata) =>
  make(kind, ns, ns, { roleRef: { kind: 'ClusterRole', name: role }, subjects: [subject] }, metadata);
const scc = (name, body) => make('SecurityContextConstraints', undefined, name, body);
const ANY_USER = { runAsUser: { type: 'RunAsAny' } };

const lab = scanCases(
  [
    ['has nothing to say about a well-kept workload', (ns) => app(ns)],
    [
      "gives one finding for all of a workload's privileges",
      (ns) =>
        app(ns, (container, spec) => {
          container.securityContext = { privileged: true, runAsUser: 0, capabilities: { add: ['CAP_NET_ADMIN'] } };
          container.resources = {};
          Object.assign(spec, { hostNetwork: true, volumes: [{ name: 'logs', hostPath: { path: '/var/log' } }] });
        }),
      [
        'critical pod_security deployment/app',
        /privileged.*NET_ADMIN.*runs as root.*hostNetwork.*\/var\/log.*memory limit.*writable root.*default service account/,
      ],
    ],
    [
      "counts a runtime's socket as the node itself",
      (ns) =>
        app(ns, (_, spec) => Object.assign(spec, { volumes: [{ name: 'd', hostPath: { path: '/run/docker.sock' } }] })),
      ['critical pod_security deployment/app', /docker\.sock/],
    ],
    [
      'lets a container inherit from its pod',
      (ns) =>
        app(ns, (container, spec) => {
          delete container.securityContext.runAsNonRoot;
          spec.securityContext = { runAsUser: 1000 };
        }),
    ],
    [
      'lets a container override its pod, and judges init containers',
      (ns) =>
        app(ns, (container, spec) => {
          spec.securityContext = { runAsUser: 1000 };
          spec.initContainers = [{ ...container, name: 'init', securityContext: { runAsUser: 0 } }];
        }),
      ['warning pod_security deployment/app', /runs as root \(init\); it allows privilege escalation \(init\)/],
    ],
    [
      'counts what admission gave the pods',
      (ns) =>
        app(
          ns,
          (container) => delete container.securityContext.runAsNonRoot,
          ({ spec }) => Object.assign(spec.containers[0].securityContext, { runAsUser: 1000650000 }),
        ),
    ],
    [
      'names a default account that holds a role',
      (ns) => [app(ns), binding('RoleBinding', ns, 'view', account(ns, 'default'))],
      ['warning pod_security deployment/app', /default service account, which has been granted a role/],
    ],
    [
      'is silent on a default account whose token is not mounted',
      (ns) => [
        app(ns),
        binding('RoleBinding', ns, 'view', account(ns, 'default')),
        make('ServiceAccount', ns, 'default', { automountServiceAccountToken: false }),
      ],
    ],
    [
      "leaves the platform's components alone, but not a stray pod beside them",
      (ns) => [
        workload('kube-system', ns, { edit: (spec) => Object.assign(spec, { hostPID: true }) }).all,
        objects.pod('kube-system', `${ns}-shell`, {
          metadata: {},
          spec: { ...objects.template('sh').spec, hostPID: true },
        }),
      ],
      ['critical pod_security pod/NS-shell', /hostPID/],
    ],

    [
      'names an untagged image',
      (ns) => withImage(ns, 'registry.example.com:5000/app'),
      ['warning images deployment/app', /latest/],
    ],
    ['advises a digest', (ns) => withImage(ns, 'app:1.2'), ['info images deployment/app', /app:1\.2 with no digest/]],
    ['is silent on latest with a digest', (ns) => withImage(ns, `app:latest@sha256:${'a'.repeat(64)}`)],

    [
      'names literal credentials, by name or by form',
      (ns) => withEnv(ns, { DB_PASSWORD: PLANTED, DSN: `postgres://shop:${PLANTED}@db/shop` }),
      ['warning secret_env deployment/app', /DB_PASSWORD and DSN to a literal credential/],
    ],
    [
      'is silent on variables that only sound like credentials',
      (ns) => [
        withEnv(ns, {
          PASSWORD_FILE: '/run/password',
          USE_TOKEN: 'true',
          AUTH: 'basic',
          DSN: 'postgres://shop:$(PASSWORD)@db/shop',
          TLS_SECRET: 'shop-tls',
        }),
        secret(ns, 'shop-tls', { annotations: { 'cert-manager.io/certificate-name': 'shop' } }),
      ],
    ],
    [
      'advises against a Secret in the environment',
      (ns) => [
        app(ns, (container) => Object.assign(container, { envFrom: [{ secretRef: { name: 'db' } }] })),
        secret(ns, 'db'),
      ],
      ['info secret_env deployment/app', /Secret db as environment/],
    ],
    [
      'names a Secret that is old and unused',
      (ns) => secret(ns, 'db', { creationTimestamp: ago(200 * DAYS) }),
      ['info secret_hygiene secret/db', /named by no workload.*no change since/],
    ],
    [
      'walks every kind of reference to a Secret',
      (ns) => [
        app(ns, (_, spec) => {
          spec.volumes = [{ name: 'all', projected: { sources: [{ secret: { name: 'projected' } }] } }];
        }),
        make('ServiceAccount', ns, 'builder', { imagePullSecrets: [{ name: 'pull' }] }),
        make(
          'Ingress',
          ns,
          'shop',
          { spec: { tls: [{ secretName: 'tls' }] } },
          { annotations: { 'example.com/auth-secret': 'users' } },
        ),
        make('Gateway', ns, 'edge', {
          spec: { listeners: [{ name: 'a', tls: { certificateRefs: [{ name: 'edge' }] } }] },
        }),
        make('GitRepository', ns, 'repo', { spec: { secretRef: { name: 'git' } } }),
        make('ClusterIssuer', ns, ns, { spec: { acme: { privateKeySecretRef: { name: 'acme' } } } }),
        ['projected', 'pull', 'tls', 'users', 'edge', 'git', 'acme', 'sh.helm.release.v1.a.v1'].map((name) =>
          secret(ns, name),
        ),
      ],
    ],

    [
      'names a role that allows everything, and who holds it',
      (ns) => [clusterRole(ns, [rule(['*'], ['*'])]), binding('ClusterRoleBinding', ns, ns, account(ns, 'ci'))],
      ['critical rbac_roles clusterrole/NS', /every verb on every resource.*service account case-\w+\/ci/],
    ],
    [
      'is milder on a role that nobody holds',
      (ns) => clusterRole(ns, [rule(['bind'], ['clusterroles']), rule(['list'], ['secrets'])]),
      ['warning rbac_roles clusterrole/NS', /allows bind; it allows reading all Secrets/],
    ],
    [
      'is silent on a role that names its Secret',
      (ns) => clusterRole(ns, [rule(['get'], ['secrets'], { resourceNames: ['db'] })]),
    ],
    [
      'is silent on a role that only the platform holds',
      (ns) => [
        clusterRole(ns, [rule(['*'], ['*'])]),
        binding('ClusterRoleBinding', ns, ns, account('openshift-dns', 'operator')),
      ],
    ],
    [
      'names a new grant of cluster-admin',
      (ns) => binding('ClusterRoleBinding', ns, 'cluster-admin', { kind: 'User', name: 'bo' }, NEW),
      ['critical rbac_bindings clusterrolebinding/NS', /cluster-admin across the cluster to user bo/],
      ['warning audit_rbac clusterrolebinding/NS', /created on .* UTC, and grants cluster-admin/],
    ],
    [
      'names an anonymous grant, whatever it is called',
      (ns) => binding('ClusterRoleBinding', `system:${ns}`, 'view', group('system:unauthenticated')),
      ['critical rbac_bindings clusterrolebinding/system:NS', /view .* group system:unauthenticated/],
    ],
    ['is silent on a team that has long had its namespace', (ns) => binding('RoleBinding', ns, 'admin', group('team'))],

    [
      'names a namespace with pods and no ingress policy',
      (ns) => [workload(ns, 'app').all, policy(ns, 'out', { policyTypes: ['Egress'] })],
      [
        'warning network_policies namespace/NS',
        /no NetworkPolicy/,
        { advice: expect.stringMatching(/: exa k8s deny-all (-n|--namespace) case-\d+x/), fix: undefined },
      ],
    ],
    [
      'names the workloads that the policies leave out',
      (ns) => [
        workload(ns, 'app').all,
        workload(ns, 'db').all,
        policy(ns, 'db', { podSelector: { matchExpressions: [{ key: 'app', operator: 'In', values: ['db'] }] } }),
      ],
      ['info network_policies namespace/NS', /traffic to deployment\/app\.$/],
    ],
    [
      'names a policy that allows everything',
      (ns) => [app(ns), policy(ns, 'open', { ingress: [{}] })],
      ['warning network_policies networkpolicy/open', /from anywhere/],
    ],
    ['is silent on a policy that opens one port', (ns) => policy(ns, 'web', { ingress: [{ ports: [{ port: 443 }] }] })],

    [
      'names a risky SCC that everyone may use',
      (ns) => [
        scc(ns, ANY_USER),
        binding('ClusterRoleBinding', ns, `system:openshift:scc:${ns}`, group('system:authenticated')),
      ],
      ['critical scc securitycontextconstraints/NS', /allows root, and is granted to group system:authenticated/],
    ],
    [
      'is silent on a risky SCC for administrators',
      (ns) => scc(ns, { ...ANY_USER, groups: ['system:cluster-admins'] }),
    ],
    [
      'names a workload under a risky SCC',
      (ns) => [scc(ns, { allowPrivilegedContainer: true }), underScc(ns, ns)],
      ['warning scc_pods deployment/app', /allows privileged containers/],
    ],
    ['is silent under a restricted SCC', (ns) => [scc(ns, { groups: ['system:authenticated'] }), underScc(ns, ns)]],

    [
      'names the kubeadmin user',
      () => secret('kube-system', 'kubeadmin'),
      ['warning audit_auth secret/kubeadmin', /kubeadmin user/],
    ],
    [
      'names a new OAuth client, and no old one',
      (ns) => [make('OAuthClient', ns, ns, {}, NEW), make('OAuthClient', ns, `old-${ns}`)],
      ['warning audit_auth oauthclient/NS', /created on/],
    ],
    [
      'names a new lasting token',
      (ns) => secret(ns, 'ci', { ...NEW, annotations: { 'kubernetes.io/service-account.name': 'ci' } }),
      ['info audit_auth secret/ci', /service account ci/],
    ],
    [
      'counts failed sign-ins, and no failed pulls',
      (ns) => {
        const about = make('Pod', ns, 'login');
        return [
          event(about, 'AuthenticationFailed', 'wrong', { count: 7 }),
          event(about, 'Failed', '401 Unauthorized'),
        ];
      },
      ['warning audit_auth namespace/NS', /7 failures/],
    ],
  ],
  { counts: ({ category }) => category === 'security' },
);

describe.skipIf(!labHas('kubernetes'))('the whole report', () => {
  it('never quotes a credential', () => {
    expect(JSON.stringify(lab.exa.said)).not.toContain(PLANTED);
  });

  it('has nothing on what Kubernetes ships', () => {
    expect(lab.result.findings.filter(({ resource }) => !/case-|kubeadmin/.test(JSON.stringify(resource)))).toEqual([]);
  });
});

describe('trusted registries', () => {
  const scanner = imageScanner(['Quay.io', 'ghcr.io/acme/', 'docker.io/library']);
  it.each([
    ['quay.io/team/app', true],
    ['ghcr.io/acme/app', true],
    ['nginx', true],
    ['index.docker.io/library/nginx', true],
    ['notquay.io/team/app', false],
    ['eu.quay.io/team/app', false],
    ['quay.io.example.com/app', false],
    ['quay.io:5000/app', false],
    ['ghcr.io/acme-corp/app', false],
    ['someone/nginx', false],
  ])('%s is trusted: %s', (name, isTrusted) => {
    const [deployment] = withImage('shop', `${name}:1@sha256:${'a'.repeat(64)}`);
    const found = scanner.judge(workloadOf(deployment), new Look(new ClusterState(), Date.now()));
    expect(found?.title).toBe(isTrusted ? undefined : 'Image from an untrusted registry');
  });
});
