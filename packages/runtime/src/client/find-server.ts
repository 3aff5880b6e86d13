import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ExaError, loadPlumbing, quote } from '@exaops/core/surface';
import { layerOf, readLayers, type SettingSources, textOf } from './setting-layers.ts';

/** The server that the settings name. */
export interface NamedServer {
  /** With no slash at its end. */
  url: string;
  isLoopback: boolean;
  /** The setting that names it and where that was given, for messages. */
  setting: string;
  /** How printed commands begin. */
  program: string;
  /** The key that may be sent to it, and where that came from. */
  readKey(): Promise<{ key: string; source: string }>;
}

const invalid = (message: string, remedy: string): ExaError =>
  new ExaError({ code: 'invalid_setting', message, remedy });

export function serverUrlOf(typed: string, setting: string): URL {
  const parsed = URL.canParse(typed) ? new URL(typed) : undefined;
  // It is never quoted: it may hold a password, or be the sign-in link.
  if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password || parsed.search)
    throw invalid(`${setting} is not valid.`, 'Give an address such as http://127.0.0.1:18004, with no user or query.');
  return parsed;
}

/** Reads only what a client needs, by hand: the schema and its packages take longer to load than a server to answer. */
export async function findServer(sources: SettingSources, names: readonly string[]): Promise<NamedServer | undefined> {
  const { home, layers } = await readLayers(sources, names);
  const typed = textOf(layers, 'EXA_URL');
  if (!typed) return undefined;
  const setting = `EXA_URL${layerOf(layers, 'EXA_URL')?.where}`;
  const parsed = serverUrlOf(typed, setting);
  const url = parsed.origin + parsed.pathname.replace(/\/+$/, '');
  const isLoopback = (await loadPlumbing()).isLoopback(parsed.hostname);
  // What is written beside another server's address is meant for that server.
  const own = layers.filter((layer) => ['', typed].includes(textOf([layer], 'EXA_URL')));

  async function readKey(): ReturnType<NamedServer['readKey']> {
    if (url.startsWith('http:') && !isLoopback && !/^(true|1|yes|on)$/i.test(textOf(own, 'EXA_ALLOW_HTTP'))) {
      const remedy = 'Use https, or set EXA_ALLOW_HTTP to true on a network that you trust.';
      throw invalid(`${setting} names ${url}, and a key would cross the network unencrypted.`, remedy);
    }
    const path = join(home, 'server.key');
    const given = layerOf(own, 'EXA_API_KEY');
    const key =
      given || !isLoopback ? textOf(own, 'EXA_API_KEY') : (await readFile(path, 'utf8').catch(() => '')).trim();
    const source = given ? `EXA_API_KEY${given.where}` : path;
    if (/^[!-~]+$/.test(key)) return { key, source };
    if (key) throw invalid(`${source} is not a key.`, 'A key is one word of ASCII characters.');
    throw invalid(
      `${setting} names ${url}, and there is no key for it.`,
      `Set EXA_API_KEY to one of that server's keys${isLoopback ? `, or start the server, which writes ${path}` : ''}.`,
    );
  }

  const envFile = sources.envFile ? ` --env-file ${quote(sources.envFile.path)}` : '';
  return { url, isLoopback, setting, program: (textOf(layers, 'EXA_COMMAND') || 'exa') + envFile, readKey };
}
