import type { Agent, Skills } from '@exaops/agent';
import type { Executor } from '@exaops/core';
import type { Monitor } from '@exaops/monitor';
import { createPlans, type Plans, type PlansOptions } from '@exaops/plans';
import { type Companion, isNamed, type Kubernetes, planFacts, scanAll } from '@exaops/tools-k8s';
import { ALL_SCANNERS } from '@exaops/tools-k8s/internal';
import { connectPlanAgent } from './connect-plan-agent.ts';
import type { Settings } from './settings-schema.ts';

interface Parts extends Pick<PlansOptions, 'openDatabase' | 'admins' | 'now' | 'onNotice'> {
  settings: Settings;
  kubernetes: Kubernetes;
  companion: Companion;
  monitor: Monitor;
  agent: Agent;
  skills: Skills;
  executor(): Executor;
}

/** For a fault of which only the scanner is known. */
export function plansByScanner(
  plans: Plans,
  companion: Companion,
): (scanner: string, tenant: string) => Promise<boolean> {
  return (scanner, tenant) => {
    const { category = '' } = [...ALL_SCANNERS, ...companion.scanners].find(({ id }) => id === scanner) ?? {};
    return plans.hasPlanFor({ scanner, category }, tenant);
  };
}

export function connectPlans(parts: Parts): Plans {
  const { settings, kubernetes, companion, monitor, skills, executor, openDatabase, admins, now } = parts;
  return createPlans({
    ...{ executor, openDatabase, admins, now },
    onNotice: parts.onNotice,
    approvalMs: settings.EXA_PLAN_APPROVAL_SECONDS * 1000,
    temporal: settings.EXA_TEMPORAL_HOST
      ? async () => (await import('@exaops/plans/temporal')).connectTemporal(settings)
      : undefined,
    ports: {
      ...connectPlanAgent(parts),
      look: (namespace, call) => scanAll(kubernetes, companion, { namespace }, call),
      skills: async ({ tenant }) => [...(await skills.current(tenant)).skills.keys()],
      incidentTypes: [
        ...new Set([...ALL_SCANNERS, ...companion.scanners].flatMap(({ id, category }) => [id, category])),
        'alertmanager',
      ],
      isNamed,
      facts: planFacts(kubernetes, companion),
      incident: monitor.incident,
      escalate: monitor.escalate,
      claim: async (id, call) => void (await executor().run({ operation: 'inbox_claim', input: { id } }, call)),
    },
  });
}
