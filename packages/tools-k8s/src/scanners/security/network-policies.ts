import type { NetworkPolicyIngressRule } from 'kubernetes-types/networking/v1.js';
import { nameOf, type ObjectOf, refOf } from '../../objects.ts';
import type { Look } from '../../scan/look.ts';
import { objectScanner } from '../../scan/scanner.ts';
import { matches } from '../../state/label-selector.ts';
import { isActive } from '../../state/pods.ts';
import { rootsOf, WORKLOAD_KINDS } from '../../state/workloads.ts';
import { few, isSystem, postureOf, type Weakness } from './posture.ts';

type Policy = ObjectOf['NetworkPolicy'];

const governsIngress = ({ spec }: Policy): boolean =>
  !spec?.policyTypes?.length || spec.policyTypes.includes('Ingress');

function selectsAll({ spec }: Policy): boolean {
  const { matchLabels = {}, matchExpressions = [] } = spec?.podSelector ?? {};
  return Object.keys(matchLabels).length + matchExpressions.length === 0;
}

function admitsAll({ from, ports }: NetworkPolicyIngressRule): boolean {
  if (ports?.length) return false;
  return !from?.length || from.some(({ ipBlock }) => ipBlock?.cidr.endsWith('/0') && !ipBlock.except?.length);
}

function allowAll(policy: Policy): Weakness[] {
  if (!governsIngress(policy) || !policy.spec?.ingress?.some(admitsAll)) return [];
  const isWhole = selectsAll(policy);
  return [
    {
      // Opening chosen pods is how a front door is declared.
      severity: isWhole ? 'warning' : 'info',
      title: 'Policy allows all traffic',
      what: `admits traffic from anywhere, on any port, to ${isWhole ? 'every pod in its namespace' : 'the pods that it selects'}`,
      advice: 'Name the sources and the ports. Policies add up, so this one overrides a default deny.',
    },
  ];
}

function unrestricted(namespace: string, look: Look): Weakness[] {
  const policies = look.all('NetworkPolicy', namespace).filter(governsIngress);
  if (policies.some(selectsAll)) return [];
  // No policy applies to a pod on its node's network.
  const open = look
    .all('Pod', namespace)
    .filter((pod) => isActive(pod) && !pod.spec?.hostNetwork)
    .filter(({ metadata }) => !policies.some(({ spec }) => matches(spec?.podSelector, metadata.labels)));
  if (open.length === 0) return [];
  const pods = policies.length > 0 ? few(rootsOf(open, look).map(({ ref }) => nameOf(ref))) : 'its pods';
  return [
    {
      severity: policies.length > 0 ? 'info' : 'warning',
      title: 'Ingress traffic is unrestricted',
      what: `has no NetworkPolicy that restricts traffic to ${pods}`,
      // It is no fix, since it cuts off every caller that no other policy allows.
      advice: 'Add policies that allow what is needed, and then deny all other ingress:',
      adviceCommand: { operation: 'k8s_deny_all', input: { namespace } },
    },
  ];
}

export const networkPolicies = objectScanner({
  id: 'network_policies',
  category: 'security',
  finds: 'unrestricted namespaces',
  judges: ['Namespace', 'NetworkPolicy'],
  uses: WORKLOAD_KINDS,
  judge(object, look) {
    const { name, namespace = name } = object.metadata;
    if (isSystem(namespace)) return undefined;
    return postureOf(refOf(object), object.kind === 'Namespace' ? unrestricted(name, look) : allowAll(object));
  },
});
