import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { mcpCredentials, mcpSettings, memorySettings, modelSettings, usageSettings } from '@exaops/agent';
import { listSetting as list, textSetting as text, toggleSetting as toggle, wholeSetting as whole } from '@exaops/core';
import { monitorSettings } from '@exaops/monitor';
import { plansSettings } from '@exaops/plans';
import { metricsSettings } from '@exaops/tools-metrics';
import { mlopsSettings } from '@exaops/tools-mlops';
import { z } from 'zod';
import { serverSettings } from './server-settings.ts';

// A shell leaves `~` alone inside quotes, and YAML always does.
const fromHome = (value: string): string => value.replace(/^~(?=$|\/)/, homedir());
const path = text.transform(fromHome);
const secretKey = text
  .pipe(z.string().min(32, 'Expected 32 characters or more, such as `openssl rand -hex 32` prints'))
  .optional();

const KEYS_EXPECTED = 'Expected JSON such as {"alice":"KEY"}, with different keys of 16 characters or more';
function fromJson(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

const NAMESPACES_EXPECTED = 'Expected JSON such as {"alice":["shop","cart"]}';
const namespaces = z.preprocess(
  fromJson,
  z.record(
    z.string().min(1),
    list.pipe(z.array(z.string().regex(/^[a-z\d-]{1,63}$/, NAMESPACES_EXPECTED))),
    NAMESPACES_EXPECTED,
  ),
);

const keys = z
  .preprocess(
    fromJson,
    z.record(z.string().min(1), z.string(KEYS_EXPECTED).regex(/^[!-~]{16,}$/, KEYS_EXPECTED), KEYS_EXPECTED),
  )
  .refine((all) => new Set(Object.values(all)).size === Object.keys(all).length, KEYS_EXPECTED);

const TENANTS_EXPECTED = 'Expected JSON such as {"alice":"payments"}, with letters, digits and hyphens in a tenant';
const tenants = z.preprocess(
  fromJson,
  z.record(z.string().min(1), z.string(TENANTS_EXPECTED).regex(/^[\w.-]{1,63}$/, TENANTS_EXPECTED), TENANTS_EXPECTED),
);

/** Every setting, by the name of its environment variable. */
export const settingsSchema = z.object({
  EXA_HOME: path
    .transform((value) => resolve(value))
    .default(() => join(homedir(), '.exa'))
    .describe('The folder for all local state and config.yaml'),
  EXA_CONTEXT: text.optional().describe('The context of config.yaml to use, in place of its current one'),
  EXA_URL: text.optional().describe('The server that commands run on, in place of their own process'),
  EXA_API_KEY: text.optional().describe('The key to send it. Default on loopback: server.key in EXA_HOME'),
  EXA_ALLOW_HTTP: toggle.default(false).describe('Whether that key may cross a network over plain HTTP'),
  EXA_DATABASE_URL: path.optional().describe('A postgres:// URL or a SQLite file, in place of exa.db in EXA_HOME'),
  EXA_SECRET_KEY: secretKey.describe(
    'Encrypts actions and signs the audit log. Generated beside a SQLite file, required with PostgreSQL',
  ),
  EXA_NEXT_SECRET_KEY: secretKey.describe('The key that `exa audit rotate-key` moves to'),
  EXA_HISTORY_DAYS: whole(1, 36_500)
    .default(400)
    .describe('How long actions and eval scores are kept, and at least twice EXA_RETENTION_DAYS'),

  KUBECONFIG: path.optional().describe('One kubeconfig or several'),
  EXA_KUBE_CONTEXT: text.optional().describe("The kubeconfig's context to use, in place of its current one"),
  EXA_FROM: path.optional().describe('A saved dump to read in place of a cluster'),
  EXA_READ_SECRETS: toggle
    .default(true)
    .describe("Whether a Secret's content is ever fetched: for a certificate's expiry, or to mask it in a log"),
  EXA_TRUSTED_REGISTRIES: list
    .optional()
    .describe('The registries that images may come from, as host[:port][/path] with commas between'),
  KUBERNETES_SERVICE_HOST: text.optional().describe("The API server's address, which Kubernetes sets in a pod"),
  KUBERNETES_SERVICE_PORT: whole(1, 65_535).default(443).describe("The API server's port, likewise"),

  EXA_TRUST_LEVEL: whole(0, 4)
    .default(2)
    .describe('0 and 1 allow no change, 2 asks, 3 and 4 let the monitor run tier A. The ceiling of `exa trust set`'),
  EXA_UNATTENDED_CATEGORIES: list.default([]).describe('The categories of finding that trust level 3 fixes unasked'),
  EXA_PROTECTED_NAMESPACES: list
    // An entry that no namespace could match would leave the one that was meant unprotected.
    .pipe(z.array(z.string().regex(/^[a-z\d*-]+$/, 'Expected names of namespaces, in lower case')))
    .default(['production', 'prod', 'prod-*', '*-prod', 'openshift-*', 'kube-system'])
    .describe('Where deletions and unattended changes are refused, with commas between and * for any text'),
  EXA_ALLOW_NODE_OPERATIONS: toggle.default(false).describe('Whether nodes may be cordoned and drained'),
  EXA_ADMINS: list.default([]).describe("The principals, beside the local owner, who may answer others' proposals"),
  EXA_TWO_PERSON: toggle.default(false).describe('Whether a change needs the yes of an admin who did not propose it'),
  EXA_WRITES_PER_HOUR: whole(0, 100_000).default(120).describe("The most of one principal's changes to one cluster"),
  EXA_UNATTENDED_PER_HOUR: whole(0, 100_000).default(10).describe('The most unattended changes to one cluster'),
  EXA_APPROVAL_SECONDS: whole(1, 604_800).default(1800).describe('How long a proposal can be approved'),
  EXA_VERIFY_SECONDS: whole(1, 86_400).default(600).describe('How long a change has to show its effect'),
  EXA_STEADY_SECONDS: whole(1, 3600).default(10).describe('How long pods must stay ready for a change to be verified'),

  // Not EXA_PORT: Kubernetes sets that to a URL in every pod beside a Service named exa.
  EXA_LISTEN_HOST: text.default('127.0.0.1').describe("The server's address"),
  EXA_LISTEN_PORT: whole(0, 65_535).default(18_004).describe("The server's port; 0 picks a free one"),
  EXA_PUBLIC_HOST: text.optional().describe('The host name under which a proxy in front of the server is reached'),
  EXA_ALLOWED_HOSTS: list.default([]).describe("Further host names that it answers to, such as its Service's"),
  EXA_FORWARDED_TOKENS: toggle
    .default(false)
    .describe('Whether a cluster token in X-Forwarded-Access-Token signs its user in, with their own rights'),
  EXA_FORWARDED_GROUPS: list
    .default([])
    .describe('The only groups whose tokens sign in. Default: every person, and no ServiceAccount'),
  EXA_SERVER_KEY: secretKey.describe(
    "The owner's key for the server, in place of server.key. No sign-in link is then printed",
  ),
  EXA_API_KEYS: keys.default({}).describe('Further keys for the server, as JSON from principal to key'),
  EXA_API_TENANTS: tenants.default({}).describe('The tenant of each principal who is not in `default`, as JSON'),
  EXA_API_NAMESPACES: namespaces
    .default({})
    .describe('The only namespaces whose incidents a principal may read, as JSON from principal to list'),

  EXA_AGENT_MODE: text
    .pipe(z.enum(['auto', 'single'], 'Expected auto or single'))
    .default('auto')
    .describe('Whether each question is routed to a skill, or one agent has every tool'),
  EXA_DOSSIER: toggle
    .default(true)
    .describe("Whether plain code finds the faults before the model's first call. Off is for comparison in an eval"),
  EXA_MODEL_SCRIPTED: toggle
    .default(false)
    .describe('Whether the model is a script, so that an eval of it is no score'),
  EXA_EVAL_AGENT_KEY: text.optional().describe('The key for the agent that `exa eval` is pointed at'),
  EXA_EVAL_JUDGE_URL: text.optional().describe("An OpenAI-compatible server whose model judges an eval's answers"),
  EXA_EVAL_JUDGE_MODEL: text.optional().describe('That model'),
  EXA_EVAL_JUDGE_KEY: text.optional().describe("That server's key"),
  EXA_COMMAND: text.default('exa').describe('How the commands that Exa prints begin'),

  ...monitorSettings.shape,
  ...plansSettings.shape,
  ...metricsSettings.shape,
  ...mlopsSettings.shape,
  ...modelSettings.shape,
  ...usageSettings.shape,
  ...mcpSettings.shape,
  ...serverSettings.shape,
  ...memorySettings.shape,
  EXA_DOCS_FOLDERS: memorySettings.shape.EXA_DOCS_FOLDERS.transform((paths) => paths.map(fromHome)).describe(
    memorySettings.shape.EXA_DOCS_FOLDERS.description as string,
  ),
});

export type Settings = z.output<typeof settingsSchema>;
export type SettingName = keyof Settings;

/** The settings that a flag can give. */
export const FLAGS = {
  EXA_CONTEXT: '--context',
  KUBECONFIG: '--kubeconfig',
  EXA_KUBE_CONTEXT: '--kube-context',
  EXA_FROM: '--from',
  EXA_LISTEN_HOST: '--host',
  EXA_LISTEN_PORT: '--port',
} as const satisfies Partial<Record<SettingName, string>>;

/** Exa's own credentials, for the redactor. */
export function credentialsOf(settings: Settings): string[] {
  const named = Object.entries(settings).filter(([name]) =>
    /_(KEY|TOKEN|PASSWORD|AUTH_STRING|SECRET|WEBHOOK)$/.test(name),
  );
  return [
    ...named.map(([, value]) => String(value ?? '')),
    ...Object.values(settings.EXA_API_KEYS),
    ...mcpCredentials(settings),
  ];
}
