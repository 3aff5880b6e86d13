import { MONITOR } from '@exaops/monitor';
import type { Policy } from '@exaops/safety';
import { type Principals, ROOT_TENANT } from './access/principals.ts';
import type { Settings } from './settings-schema.ts';

const HOUR_MS = 3_600_000;

/** The settings as the gate's policy, with refusals that name the setting to change. */
export function policyOf(settings: Settings, { admins, tenantOf }: Pick<Principals, 'admins' | 'tenantOf'>): Policy {
  return {
    trustLevel: settings.EXA_TRUST_LEVEL,
    unattendedCategories: settings.EXA_UNATTENDED_CATEGORIES,
    protectedScopes: settings.EXA_PROTECTED_NAMESPACES,
    disabledTraits: settings.EXA_ALLOW_NODE_OPERATIONS ? [] : ['node'],
    admins,
    tenantOf,
    rootTenant: ROOT_TENANT,
    privateActions: true,
    auditors: [MONITOR.principal],
    twoPerson: settings.EXA_TWO_PERSON,
    rateLimits: [
      { max: settings.EXA_WRITES_PER_HOUR, windowMs: HOUR_MS, perPrincipal: true },
      { max: settings.EXA_UNATTENDED_PER_HOUR, windowMs: HOUR_MS, unattendedOnly: true },
    ],
    remedies: {
      'trust-level': 'Set EXA_TRUST_LEVEL to 2.',
      'trust-lowered': `An admin can raise it with: ${settings.EXA_COMMAND} trust set 2`,
      'trust-ceiling': 'Raise EXA_TRUST_LEVEL where this process is started, and start it again.',
      'disabled-trait': 'Set EXA_ALLOW_NODE_OPERATIONS to true.',
      'admins-only': 'Ask one of EXA_ADMINS to make this change.',
      'protected-scope': 'Use your release process, or take the namespace out of EXA_PROTECTED_NAMESPACES.',
      'two-person': 'Name a second person in EXA_ADMINS.',
      'rate-limit': 'Wait, or raise EXA_WRITES_PER_HOUR (EXA_UNATTENDED_PER_HOUR for the monitor).',
      'origin-paused': `Make the change yourself, or run: ${settings.EXA_COMMAND} monitor resume`,
      paused: `Propose it again after: ${settings.EXA_COMMAND} actions resume`,
    },
  };
}
