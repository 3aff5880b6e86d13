import type { Caller, Tier } from './action.ts';

export interface PolicyRequest {
  name: string;
  tier: Tier;
  input: unknown;
  /** The definition's traits, and the plan's once there is one. */
  traits: readonly string[];
  /** What the plan touches. Absent before there is one, and if it does not say. */
  scopes?: readonly string[] | undefined;
  stage: 'before_plan' | 'proposal' | 'approval' | 'unattended';
  /** The action that is being answered. Absent before there is one. */
  actionId?: string | undefined;
  /** What the proposal came through. */
  origin?: string | undefined;
  /** Who proposes it, or who answers it. */
  caller: Caller;
}

export interface Refusal {
  rule: string;
  reason: string;
  /** The sanctioned way to get the job done. */
  remedy: string;
}

export interface RateLimit {
  /** How many writes to one target may be approved within `windowMs`. */
  max: number;
  windowMs: number;
  /** Counts each proposer's writes apart. */
  perPrincipal?: boolean;
  /** Counts and limits only the writes that no person approved. */
  unattendedOnly?: boolean;
}

export const REMEDIES = {
  'trust-level': 'Raise the trust level to 2.',
  'trust-lowered': 'An admin can raise it again.',
  'trust-ceiling': "Raise the policy's trust level first.",
  'tier-c': 'A person has to propose it.',
  'disabled-trait': 'Enable such writes in the policy.',
  'admins-only': 'Ask an admin to make this change.',
  'protected-scope': 'Make the change through the release process of that scope.',
  unattended: 'A person can still approve it.',
  'two-person': 'Name a second admin in the policy.',
  'rate-limit': 'Wait, and propose it again.',
  paused: 'Resume writes, and propose it again.',
  'origin-paused': 'Resume them, or propose the change yourself.',
} as const;

export type RuleName = keyof typeof REMEDIES;

/** What may be written, and by whom. It is asked at the proposal and again at the yes, which cannot override it. */
export interface Policy {
  /**
   * 0 and 1 allow no write, 2 asks (the default), 3 runs tier A unattended in some categories, and 4 in all.
   * It is also the ceiling of what `setTrust` stores.
   */
  trustLevel?: number;
  /** The categories that level 3 trusts. */
  unattendedCategories?: readonly string[];
  /** Scopes with no `deletion` and nothing unattended. `*` stands for any text. */
  protectedScopes?: readonly string[];
  /** A write with one of these traits is refused. */
  disabledTraits?: readonly string[];
  /** The principals who may answer others' proposals, and make a write with the trait `admin`. */
  admins?: readonly string[];
  /** A principal's one tenant, by which only the admins of an action's own are named as its approvers. */
  tenantOf?(principal: string): string;
  /** An action and its audit entries exist only for its proposer, the admins and the auditors. */
  privateActions?: boolean;
  /** The principals, such as a program that watches, who see others' private actions and answer none. */
  auditors?: readonly string[];
  /** The tenant whose pause and trust level hold for every tenant, and whose admins and auditors can look into them all. */
  rootTenant?: string;
  /** Nobody approves their own proposal. */
  twoPerson?: boolean;
  rateLimits?: readonly RateLimit[];
  /** A rule of your own, asked at each stage after the others. Any result but undefined or null refuses, as does a throw. */
  check?(request: PolicyRequest): Refusal | undefined | null | Promise<Refusal | undefined | null>;
  /** Your program's words for the way past a rule, such as the name of a setting. */
  remedies?: Partial<Record<RuleName, string>>;
}

export function refusal({ remedies }: Policy, rule: RuleName, reason: string): Refusal {
  return { rule, reason, remedy: remedies?.[rule] ?? REMEDIES[rule] };
}

export const TRUST_LEVELS: readonly unknown[] = [0, 1, 2, 3, 4];

export const ceilingOf = ({ trustLevel = 2 }: Policy): number => trustLevel;

export const runsUnattended = ({ unattendedCategories = [] }: Policy, level: number, category: string): boolean =>
  level === 4 || (level === 3 && unattendedCategories.includes(category));

export function isAdmin({ admins = [] }: Policy, { principal }: Caller): boolean {
  return admins.includes(principal);
}

function isProtected({ protectedScopes = [] }: Policy, scope: string): boolean {
  return protectedScopes.some((pattern) => {
    const literals = pattern.split('*').map((part) => part.replace(/[^\w]/g, '\\$&'));
    return new RegExp(`^${literals.join('.*')}$`, 's').test(scope);
  });
}

function protectionOf(policy: Policy, { name, traits, scopes, stage }: PolicyRequest): string | undefined {
  const barred = traits.includes('deletion') ? 'is deleted' : stage === 'unattended' && 'runs unattended';
  if (!barred || stage === 'before_plan' || !policy.protectedScopes?.length) return undefined;
  if (!scopes) return `${name} does not say what it touches, and nothing ${barred} in a protected scope.`;
  const scope = scopes.find((one) => isProtected(policy, one));
  return scope === undefined
    ? undefined
    : `${scope} is protected: ${barred === 'is deleted' ? 'this deletion is not allowed' : 'nothing runs unattended'} there.`;
}

/** The first of the fixed rules that refuses. Each comparison is written so that a bad setting refuses too. */
export function builtInRefusal(policy: Policy, request: PolicyRequest): Refusal | undefined {
  const { disabledTraits = [] } = policy;
  const trustLevel = ceilingOf(policy);
  const { name, tier, traits, origin, caller } = request;
  if (!(trustLevel >= 2)) return refusal(policy, 'trust-level', `Trust level ${trustLevel} allows no writes.`);
  if (origin === 'model' && tier !== 'A' && tier !== 'B')
    return refusal(policy, 'tier-c', `${name} is never open to a model.`);
  const disabled = traits.find((trait) => disabledTraits.includes(trait));
  if (disabled) return refusal(policy, 'disabled-trait', `Writes of the kind "${disabled}" are switched off.`);
  if (traits.includes('admin') && !isAdmin(policy, caller))
    return refusal(policy, 'admins-only', `${name} is for admins, and ${caller.principal} is not one.`);
  const protection = protectionOf(policy, request);
  return protection ? refusal(policy, 'protected-scope', protection) : undefined;
}

/** Makes a whole refusal of whatever `check` gave, so that `false` or a bare reason refuses too. */
function refusalFrom(result: unknown): Refusal | undefined {
  if (result === undefined || result === null) return undefined;
  const given: Partial<Refusal> = typeof result === 'string' ? { reason: result } : Object(result);
  return {
    rule: given.rule || 'check',
    reason:
      given.reason || `The policy's check gave ${JSON.stringify(result)}, and only undefined or null allows a write.`,
    remedy: given.remedy || 'Ask whoever keeps the policy.',
  };
}

export async function refusalOf(policy: Policy, request: PolicyRequest): Promise<Refusal | undefined> {
  try {
    return builtInRefusal(policy, request) ?? refusalFrom(await policy.check?.(request));
  } catch (error) {
    return { rule: 'broken-policy', reason: `The policy could not be evaluated: ${error}.`, remedy: 'Mend it.' };
  }
}

/** Why a write that a person could approve may not run without one. */
export function distrustOf(
  policy: Policy,
  { tier, traits, origin }: PolicyRequest,
  category: string,
): Refusal | undefined {
  const trustLevel = ceilingOf(policy);
  const refuse = (reason: string): Refusal => refusal(policy, 'unattended', reason);
  if (origin === 'model') return refuse('What a model proposes never runs unattended.');
  if (tier !== 'A') return refuse(`A write of tier ${tier} never runs unattended.`);
  if (traits.includes('attended')) return refuse('This write needs a person, and never runs unattended.');
  if (runsUnattended(policy, trustLevel, category)) return undefined;
  return refuse(`Trust level ${trustLevel} runs nothing unattended for ${category}.`);
}
