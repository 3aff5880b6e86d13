import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { listOf, listSetting, textSetting, toggleSetting, wholeSetting } from '@exaops/core';
import { credentialsIn } from '@exaops/safety';
import { z } from 'zod';
import { TOOLSET_NAMES } from './toolsets.ts';

export const mcpName = z
  .string()
  .regex(/^[a-zA-Z\d][\w.-]{0,63}$/, 'expected letters, digits, dots, hyphens and underscores');

const scalar = z.union([z.string(), z.number(), z.boolean()], 'expected text').transform(String);

/** Fields that other clients keep in the same file are passed over, `autoApprove` and `alwaysAllow` among them. */
const serverSchema = z
  .object({
    type: z.enum(['stdio', 'http', 'streamable-http', 'streamableHttp', 'sse']).optional(),
    command: textSetting.optional(),
    args: z.array(scalar).default([]),
    env: z.record(z.string(), scalar).default({}),
    cwd: textSetting.optional(),
    url: textSetting.optional(),
    headers: z.record(z.string(), scalar).default({}),
    disabled: toggleSetting.default(false),
    /** The tools that run without a yes. A final `*` matches any ending. */
    readOnly: z
      .preprocess((value) => (typeof value === 'boolean' ? (value ? ['*'] : []) : value), listSetting)
      .default([]),
    toolsets: z.record(mcpName, listSetting).default({}),
  })
  .refine(({ command, url }) => Boolean(command) !== Boolean(url), 'expected either a command or a url');

export type ServerConfig = z.output<typeof serverSchema>;

const documentSchema = z.preprocess(
  (document) => Object(document).mcpServers ?? document,
  z.record(mcpName, serverSchema),
);

function serversOf(value: unknown, context: z.RefinementCtx): Record<string, ServerConfig> {
  const refuse = (message: string): never => {
    context.addIssue(message);
    return z.NEVER;
  };
  let document = value;
  try {
    if (typeof value === 'string')
      document = JSON.parse(/^\s*\{/.test(value) ? value : readFileSync(value.replace(/^~(?=\/)/, homedir), 'utf8'));
  } catch (error) {
    // The parser's own message quotes the text, which may hold a credential.
    const { code } = error as NodeJS.ErrnoException;
    return refuse(code ? `The file that it names cannot be read (${code})` : 'It is not JSON');
  }
  const { data, error } = documentSchema.safeParse(document);
  const [issue] = error?.issues ?? [];
  return data ?? refuse(`At ${issue?.path.join('.') || 'its top'}: ${issue?.message.replace(/^Invalid \w+: /, '')}`);
}

const toolsets = listSetting
  .transform((names): string[] => (names.includes('all') ? TOOLSET_NAMES : names))
  .pipe(z.array(z.enum(TOOLSET_NAMES, `Expected all, or some of ${listOf(TOOLSET_NAMES)}`)));

export const mcpSettings = z.object({
  EXA_MCP_ALLOW_WRITES: toggleSetting.default(false).describe("Whether an MCP client's model may propose changes"),
  EXA_MCP_TOOLSETS: toolsets
    .default(['core', 'kubernetes', 'metrics', 'models'])
    .describe('The toolsets that MCP clients are offered, which `exa mcp capabilities` lists'),
  EXA_MCP_SERVERS: z
    .unknown()
    .transform(serversOf)
    .default({})
    .describe('The MCP servers whose tools Exa may use: an mcpServers object, or the path of a JSON file with one'),
  EXA_MCP_TIMEOUT_SECONDS: wholeSetting(1, 3600)
    .default(30)
    .describe('How long such a server has to start, or to answer a call'),
});

export type McpSettings = z.output<typeof mcpSettings>;

/** A server's config with each `${NAME}` or `${NAME:-default}` filled in, and the names that have no value. */
export function withVariables(config: ServerConfig): { config: ServerConfig; unset: string[] } {
  const unset = new Set<string>();
  const fill = (whole: string, name: string, otherwise?: string): string => {
    const value = process.env[name] || otherwise;
    if (value === undefined) unset.add(name);
    return value ?? whole;
  };
  const filled = JSON.parse(JSON.stringify(config), (_key, value) =>
    typeof value === 'string' ? value.replace(/\$\{(?:env:)?(\w+)(?::-([^}]*))?\}/g, fill) : value,
  );
  return { config: filled, unset: [...unset] };
}

/** A long word of letters and digits that is no path or URL, whatever its variable is called. */
const OPAQUE = /^(?=.*\d)(?=.*[a-z])\w[\w+=-]{19,}$/i;

/** The servers' own credentials, for the redactor. */
export function mcpCredentials({ EXA_MCP_SERVERS }: Pick<McpSettings, 'EXA_MCP_SERVERS'>): string[] {
  return Object.values(EXA_MCP_SERVERS).flatMap((given) => {
    const { args, env, headers, url = '' } = withVariables(given).config;
    const query = URL.canParse(url) ? Object.fromEntries(new URL(url).searchParams) : {};
    const words = args.flatMap((word) => word.split(/(?<=^--[\w-]+)=/));
    const named = credentialsIn({ args: words, variables: env, headers, url, query });
    const opaque = [env, headers, query].flatMap((values) => Object.values(values)).filter((one) => OPAQUE.test(one));
    // A token is quoted without the "Bearer" before it.
    return [...named, ...named.map((one) => one.replace(/^\w+ /, '')), ...opaque];
  });
}

export function transportOf({ command, type, url = '' }: ServerConfig): 'stdio' | 'http' | 'sse' {
  if (command) return 'stdio';
  return type === 'sse' || (!type && /\/sse\/?(\?|$)/.test(url)) ? 'sse' : 'http';
}
