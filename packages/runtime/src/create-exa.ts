import { join } from 'node:path';
import {
  type Agent,
  type AgentOptions,
  askOperation,
  createAgent,
  createIncidents,
  createMcp,
  createMemories,
  createSkills,
  infoOperation,
  memoryExamination,
  memoryOperations,
  modelExamination,
  selectModel,
  skillOperations,
  threadOperations,
} from '@exaops/agent';
import {
  actionOperations,
  auditOperations,
  createExecutor,
  doctorOperation,
  ExaError,
  type Executor,
  type OperationSpec,
  once,
  pauseExamination,
  trustExamination,
} from '@exaops/core';
import { createHistory, historyOperation } from '@exaops/evals/recorded';
import { monitorOperations } from '@exaops/monitor';
import { type Plans, plansOperations } from '@exaops/plans';
import { createGate, type Gate, type GateOptions } from '@exaops/safety';
import type { Store } from '@exaops/store';
import {
  alertmanagerOperation,
  clusterExamination,
  createKubernetes,
  type Kubernetes,
  kubernetesOperations,
} from '@exaops/tools-k8s';
import { createObjectiveStore, metricsExamination, metricsOperations } from '@exaops/tools-metrics';
import { createMlops, type Mlops, mlopsCompanion, mlopsExamination, mlopsOperations } from '@exaops/tools-mlops';
import { viewsErasure } from '@exaops/views';
import { honestOfMonitor } from './access/honest-of-monitor.ts';
import { checkKeyHolders, principalsOf, ROOT_TENANT } from './access/principals.ts';
import { authorizeKey } from './access/rules.ts';
import type { TokenHolders } from './access/token-holders.ts';
import { actorOf } from './actor.ts';
import { connectFocus } from './connect-focus.ts';
import { connectMonitor } from './connect-monitor.ts';
import { connectPlans, plansByScanner } from './connect-plans.ts';
import { connectUsage } from './connect-usage.ts';
import { connectViews } from './connect-views.ts';
import { backupOperations } from './database/backups.ts';
import { createDatabase } from './database/database.ts';
import { rotateKeyOperation } from './database/rotate-key.ts';
import { upkeepOperations } from './database/upkeep.ts';
import type { Exa, ExaOptions } from './exa.ts';
import { databaseExamination, settingsExamination, slipsIn, temporalExamination } from './examinations.ts';
import { policyOf } from './policy.ts';
import { readSettings } from './read-settings.ts';
import { createSecrets } from './secrets.ts';
import { FLAGS, type Settings, settingsSchema } from './settings-schema.ts';

/** Reads the settings and connects the libraries. Nothing is opened until an operation needs it. */
export async function createExa(sources: ExaOptions = {}): Promise<Exa> {
  return assemble(await readSettings(sources), sources);
}

/** Every operation as plain JSON, which no setting changes. */
export function operationSpecs(): OperationSpec[] {
  const { executor } = assemble(settingsSchema.parse({}), {});
  return executor.operations.map(({ name }) => executor.spec(name));
}

function assemble(
  settings: Settings,
  { settings: given = {}, env = process.env, onNotice = process.emitWarning, now = Date.now }: ExaOptions,
): Exa {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port } = settings;
  const database = createDatabase(settings);
  const openDatabase = async (): Promise<Store['db']> => (await database.open()).store.db;
  const kubernetes = createKubernetes({
    kubeconfig: settings.KUBECONFIG,
    context: settings.EXA_KUBE_CONTEXT,
    inCluster: host ? { host, port } : undefined,
    from: settings.EXA_FROM,
    trustedRegistries: settings.EXA_TRUSTED_REGISTRIES,
    readsSecrets: settings.EXA_READ_SECRETS,
    prometheus: {
      url: settings.PROMETHEUS_URL,
      token: settings.EXA_PROMETHEUS_TOKEN,
      tokenFile: settings.EXA_PROMETHEUS_TOKEN_FILE,
      caFile: settings.EXA_PROMETHEUS_CA_FILE,
      objectives: createObjectiveStore({ openDatabase, hasDatabase: database.exists }),
    },
    watchTiming: { intervalMs: settings.EXA_SCAN_SECONDS * 1000 },
    steadyMs: settings.EXA_STEADY_SECONDS * 1000,
  });
  const mlopsOver = (cluster: Kubernetes): Mlops =>
    createMlops({ settings, kubernetes: cluster, openDatabase, hasDatabase: database.exists });
  const mlops = mlopsOver(kubernetes);
  const { credentials, redactor, serverKey } = createSecrets(settings);
  const principals = principalsOf(settings);
  const { admins } = principals;
  const owner = { principal: principals.owner, tenant: ROOT_TENANT };
  const acquireLease: AgentOptions['acquireLease'] = async (name) => (await database.open()).leases.acquire(name);
  const skills = createSkills({ openDatabase, folder: join(settings.EXA_HOME, 'skills'), admins });
  const views = viewsErasure({ openDatabase });
  const memories = createMemories({
    settings,
    openDatabase,
    home: settings.EXA_HOME,
    admins,
    operators: principals.operators,
    targets: mlops.targetId ? [mlops.targetId] : [],
    alsoScrub: views.tables,
    redact: redactor.value,
  });
  const incidents = createIncidents({
    memories,
    isKept: () => !kubernetes.isDump && database.exists(),
    run: (invocation, options) => executor.run(invocation, options),
    onNotice: (message) => onNotice(redactor.text(message)),
  });
  const usage = connectUsage({ settings, openDatabase, admins, now });
  const mcp = createMcp({ settings, openDatabase, admins: principals.operators, redactor });
  const openCheckpointer = once(async () => {
    const { createCheckpointer } = await import('@exaops/memory/langgraph');
    return createCheckpointer({ db: await openDatabase(), keepIdleDays: settings.EXA_RETENTION_DAYS });
  });
  const agentOver = (cluster: Kubernetes, platform: Mlops | undefined): Agent =>
    createAgent({
      skills,
      memories,
      mode: settings.EXA_AGENT_MODE,
      isScripted: settings.EXA_MODEL_SCRIPTED,
      hasDossier: settings.EXA_DOSSIER,
      selectModel: (signal, name) =>
        selectModel(name ? { ...settings, EXA_MODEL: name, EXA_MODEL_PRICE: undefined } : settings, { signal }),
      ...usage.agentOptions,
      focus: connectFocus(cluster, platform),
      acquireLease,
      openCheckpointer,
    });
  const agent = agentOver(kubernetes, mlops);
  function warn(): void {
    for (const { detail, remedy } of slipsIn(env, settings)) onNotice(`${detail} ${remedy}`);
  }
  const companion = mlopsCompanion(mlops);
  const parts = {
    settings,
    kubernetes,
    companion,
    agent,
    openDatabase,
    admins,
    now,
    executor: (): Executor => executor,
  };
  const monitor: Exa['monitor'] = connectMonitor({
    ...parts,
    admins: principals.operators,
    plans: () => plans,
    incidents,
    hasServices: mlops.standsAlone,
    warn,
  });
  const plans: Plans = connectPlans({
    ...parts,
    monitor,
    skills,
    onNotice: (message) => onNotice(redactor.text(message)),
  });
  const doctor = doctorOperation([
    clusterExamination(kubernetes, { isOptional: mlops.standsAlone }),
    metricsExamination(kubernetes.metrics),
    mlopsExamination(mlops),
    trustExamination(() => executor.gate()),
    settingsExamination(env, settings),
    pauseExamination(() => executor.gate()),
    modelExamination(settings),
    memoryExamination(memories),
    mcp.examination,
    databaseExamination(database),
    temporalExamination(plans, settings.EXA_TEMPORAL_HOST),
  ]);
  // A printed command must reach the same source when it is pasted, but a write can only reach a cluster.
  const flags = ({ effect }: OperationSpec): string[] =>
    (['KUBECONFIG', 'EXA_KUBE_CONTEXT', 'EXA_FROM'] as const)
      .filter((name) => given[name] && (name !== 'EXA_FROM' || effect !== 'write'))
      .flatMap((name) => [FLAGS[name], String(given[name])]);

  const onStatus: NonNullable<GateOptions['onStatus']> = (action, proposer) =>
    Promise.all([incidents.noteAction(action, proposer), plans.noteAction(action)]);

  const executor: Executor = createExecutor({
    operations: [
      askOperation(agent),
      ...threadOperations(agent, memories),
      ...usage.operations,
      ...mcp.operations,
      ...kubernetesOperations(kubernetes, companion),
      ...metricsOperations(kubernetes.metrics),
      ...mlopsOperations(mlops),
      ...monitorOperations(monitor),
      alertmanagerOperation(kubernetes, monitor.receive),
      ...plansOperations(plans),
      ...connectViews({ kubernetes, skills, openDatabase, now }),
      ...skillOperations(skills, () => kubernetes.recent.situationOf([])),
      infoOperation(settings, memories),
      ...memoryOperations(memories, { skills, acquireLease, views, hasPlanFor: plansByScanner(plans, companion) }),
      historyOperation({ history: async () => createHistory(await openDatabase()) }),
      ...actionOperations,
      ...auditOperations,
      rotateKeyOperation(database, settings),
      ...backupOperations(database, { home: settings.EXA_HOME, now }),
      ...upkeepOperations(database, settings, now),
      doctor,
    ].map((operation) => honestOfMonitor(incidents.noting(operation))),
    target: kubernetes.target,
    redactor,
    authorize: async (operation, { principal }) => authorizeKey(principals, principal, operation),
    program: { name: settings.EXA_COMMAND, flags },
    openGate: (actions) => openGate({ actions, redactor, onStatus }, admins),
  });

  async function openGate(options: GateOptions, gateAdmins: readonly string[]): Promise<Gate> {
    const [{ createSqlLedger }, { store, keys }] = await Promise.all([import('@exaops/safety/sql'), database.open()]);
    return createGate({
      ...options,
      ledger: createSqlLedger({ db: store.db, ...keys }),
      policy: {
        ...policyOf(settings, { ...principals, admins: [...gateAdmins] }),
        check: async (request) => (await monitor.refusalOf(request)) ?? plans.refusalOf(request),
      },
      now,
      approvalMs: settings.EXA_APPROVAL_SECONDS * 1000,
      graceMs: settings.EXA_VERIFY_SECONDS * 1000,
    });
  }

  let tokenHolders: TokenHolders | undefined;
  const openTokenHolders = once(async () => {
    tokenHolders = (await import('./access/token-holders.ts')).createTokenHolders({
      ...{ settings, principals, kubernetes, executor, skills, credentials, mlopsOver, agentOver },
      // Memory would look at the subject of a new proposal with Exa's own account.
      openGate: (options, gateAdmins) =>
        openGate({ ...options, onStatus: (action, proposer) => proposer ?? onStatus(action) }, gateAdmins),
    });
    return tokenHolders;
  });

  return {
    settings,
    executor,
    incidents,
    monitor,
    plans,
    accounts: usage.accounts,
    parts,
    owner,
    run: (operation, input, options) => executor.run({ operation, input }, { ...owner, ...options }),
    async as(identity) {
      if ('token' in identity) return (await openTokenHolders()).actorOf(identity.token);
      const { principal, tenant = principals.tenantOf(principal) } = identity;
      return actorOf(executor, { principal, tenant }, admins);
    },
    serverKey,
    async keys() {
      checkKeyHolders(settings, owner.principal);
      if (settings.EXA_FORWARDED_TOKENS && (kubernetes.isDump || !kubernetes.isConfigured)) {
        const message = 'EXA_FORWARDED_TOKENS is on, and there is no live cluster to say whose a token is.';
        throw new ExaError({ code: 'invalid_setting', message, remedy: 'Set KUBECONFIG, and leave out --from.' });
      }
      await database.requireKey();
      return [[owner.principal, (await serverKey()).key], ...Object.entries(settings.EXA_API_KEYS)];
    },
    leases: async () => (await database.open()).leases,
    async recover(signal) {
      const caller = { ...owner, target: await executor.target(), signal };
      await (await executor.gate()).recover(caller, { everyTenant: true });
    },
    async close() {
      await tokenHolders?.close();
      await Promise.all([kubernetes.close(), mlops.close(), plans.close(), mcp.close(), database.close()]);
    },
  };
}
