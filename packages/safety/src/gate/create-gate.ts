import { randomBytes } from 'node:crypto';
import { createRedactor, type Redactor } from '../redact/create-redactor.ts';
import { type Action, type Caller, UNSETTLED } from './action.ts';
import { afterRestore } from './after-restore.ts';
import { auditSetting } from './audit-setting.ts';
import { requirePerson } from './authority.ts';
import { pause, pauseOn, resume } from './brakes.ts';
import { checkGateOptions } from './check-options.ts';
import type { ActionDefinition } from './contract.ts';
import { approve, approveUnattended, deny } from './decide.ts';
import type { Gate } from './gate.ts';
import { GateError } from './gate-error.ts';
import type { Ledger } from './ledger.ts';
import { createMemoryLedger } from './memory-ledger.ts';
import { builtInRefusal, isAdmin, type Policy } from './policy.ts';
import { propose, proposeUndo, rehearse, requestOf, storedKey } from './propose.ts';
import { type Approve, run } from './run.ts';
import { catchUp, get, settle, wait } from './settle.ts';
import { setTrust, trustOf } from './trust.ts';
import { viewOf } from './view.ts';
import { note, reaches, type Workings } from './workings.ts';

export interface GateOptions {
  /** The writes that are known by name. To be answered, verified or undone outside `run`, a write must be here. */
  actions?: readonly ActionDefinition[];
  /** How `run` asks a person. */
  approve?: Approve;
  /** Default: in memory. */
  ledger?: Ledger;
  policy?: Policy;
  redactor?: Redactor;
  /** How long a proposal can be approved. Default: 30 minutes. */
  approvalMs?: number;
  /** How long a write that was made has to show its effect. Default: 10 minutes. */
  graceMs?: number;
  /** How long a running action outlives its process before it is recovered. Default: 15 seconds. */
  leaseMs?: number;
  /** Hears of each status that this gate has stored, and is awaited. A new proposal comes with its caller. */
  onStatus?(action: Action, proposer?: Caller): unknown;
  now?: () => number;
  /** Gives ids that hold no dot. */
  newId?: () => string;
}

function who(caller: Partial<Caller> = {}): Caller {
  const { principal = 'user', tenant = 'default', target = { id: 'local', label: 'local' } } = caller;
  return { ...caller, principal, tenant, target };
}

async function rotateKey(workings: Workings, secretKey: string, caller: Caller): Promise<boolean> {
  requirePerson(caller, 'rotate the key');
  if (!isAdmin(workings.policy, caller))
    throw new GateError('forbidden', `${caller.principal} is not an admin.`, 'Ask an admin to rotate the key.');
  return workings.ledger.transact(async (writer) => {
    const isNew = await writer.rotateKey(secretKey);
    if (isNew) await note(workings, writer, caller, { event: 'key_rotated', summary: 'Rotate the secret key' });
    return isNew;
  });
}

/** The one way to a write: policy, preview, a yes, one run, a verdict, and the way back. */
export function createGate(options: GateOptions = {}): Gate {
  checkGateOptions(options, 'options');
  const { actions = [], ledger = createMemoryLedger(), policy = {}, redactor = createRedactor() } = options;
  const definitions = new Map(actions.map((definition) => [definition.name, definition]));
  if (definitions.size < actions.length) throw new TypeError('Two actions share a name.');
  const workings: Workings = {
    definitionOf: (name) => definitions.get(name),
    isListed: (definition) => definitions.get(definition.name) === definition,
    ledger,
    policy,
    redactor,
    approvalMs: options.approvalMs ?? 30 * 60_000,
    graceMs: options.graceMs ?? 10 * 60_000,
    leaseMs: options.leaseMs ?? 15_000,
    onStatus: options.onStatus ?? (() => {}),
    now: options.now ?? Date.now,
    newId: options.newId ?? (() => `a-${randomBytes(6).toString('hex')}`),
  };

  return {
    redactor,
    run(action, input, caller, running = {}) {
      const [name, scope] =
        typeof action === 'string' ? [action, workings] : [action.name, { ...workings, definitionOf: () => action }];
      return run(scope, name, input, who(caller), { ...running, approve: running.approve ?? options.approve });
    },
    propose: (name, input, caller, proposal = {}) => propose(workings, name, input, who(caller), proposal),
    rehearse: (name, input, caller, { category }) => rehearse(workings, name, input, who(caller), category),
    undo: (id, caller, proposal = {}) => proposeUndo(workings, id, who(caller), proposal),
    approve: (id, caller) => approve(workings, id, who(caller)),
    approveUnattended: (id, caller, { category }) => approveUnattended(workings, id, who(caller), category),
    deny: (id, caller, reason) => deny(workings, id, who(caller), reason),
    offers: (action, caller) => !builtInRefusal(policy, requestOf(action, undefined, who(caller))),

    get: (id, caller) => get(workings, id, who(caller)),
    async find(key, caller) {
      const record = await ledger.find(who(caller).tenant, { key: storedKey(key, who(caller)) });
      return record && (await catchUp(workings, record)).action;
    },
    wait: (id, caller, waiting = {}) => wait(workings, id, who(caller), waiting),
    async list(caller, filter = {}) {
      const { tenant, proposedBy } = viewOf(policy, who(caller), filter);
      const { ids, undoOf } = filter;
      for (const record of await ledger.list(tenant, { statuses: ['pending', 'running'], proposedBy, ids, undoOf }))
        await catchUp(workings, record);
      return (await ledger.list(tenant, { ...filter, proposedBy })).map(({ action }) => action);
    },
    reaches: (action, caller) => reaches(workings, action, who(caller)),
    async recover(given, breadth) {
      const caller = who(given);
      const { tenant, proposedBy } = viewOf(policy, caller, breadth);
      const records = await ledger.list(tenant, { statuses: UNSETTLED, proposedBy });
      const here = records.filter(({ action }) => reaches(workings, action, caller));
      return Promise.all(here.map((record) => settle(workings, record, { ...caller, tenant: record.action.tenant })));
    },

    afterRestore: (caller, reason) => afterRestore(workings, who(caller), reason),
    pause: (caller, reason, scope = {}) => pause(workings, who(caller), reason, scope),
    resume: (caller, scope = {}) => resume(workings, who(caller), scope),
    paused: (caller, scope) => pauseOn(policy, ledger, who(caller).tenant, scope?.origin),
    trust: (caller) => trustOf(policy, ledger, who(caller).tenant),
    setTrust: (level, caller, setting = {}) => setTrust(workings, level, who(caller), setting),

    auditSetting: (setting, caller) => auditSetting(workings, setting, who(caller)),
    auditAlert({ summary, detail }, caller) {
      const entry = { ...workings.redactor.value({ summary, detail }), event: 'alerted' };
      return ledger.transact((writer) => note(workings, writer, who(caller), entry));
    },
    audit(caller, filter = {}) {
      const { tenant, proposedBy } = viewOf(policy, who(caller), filter);
      return ledger.audit(tenant, { ...filter, proposedBy });
    },
    verifyAudit: () => ledger.verifyAudit(),
    rotateKey: (secretKey, caller) => rotateKey(workings, secretKey, who(caller)),
  };
}
