import { readdir, stat } from 'node:fs/promises';
import { basename, join, relative, sep } from 'node:path';
import { type Degraded, ExaError, readText } from '@exaops/core';
import type { KubeObject } from '../objects.ts';
import { mustGatherTime } from './dump-time.ts';
import { DUMP_REMEDY, type DumpPart, parseDump } from './parse-dump.ts';

type LogReader = (container: string, previous: boolean) => Promise<string | undefined>;

export interface Dump {
  objects: KubeObject[];
  listed: DumpPart['listed'];
  /** By `namespace/pod`: each way to read one of its logs. Files are read on demand, since logs are most of a dump. */
  logs: Map<string, LogReader[]>;
  /** Files of a folder that could not be read. */
  unread: Degraded[];
  /** When it was saved, if it says. */
  savedAt: number;
}

const MUST_GATHER_LOG = /namespaces\/([^/]+)\/pods\/([^/]+)\/([^/]+)\/[^/]+\/logs\/(current|previous)\.log$/;
const CLUSTER_INFO_LOG = /([^/]+\/[^/]+)\/logs\.txt$/;
/** kubectl's output is also saved under such names, at the top of a folder. */
const PLAIN = /^[^./\\]+$|^[^/\\]+\.(txt|out|dump)$/i;
const OBJECT = /^[ -]{0,8}"?apiVersion"?:|^\{"(apiVersion|kind)":/m;

const invalid = (message: string, remedy = DUMP_REMEDY): ExaError =>
  new ExaError({ code: 'invalid_file', message, remedy });

/** Any part of a dump may hold logs. */
const textOf = (path: string): Promise<string> => readText(path, DUMP_REMEDY, { isLenient: true });

export async function readDump(path: string): Promise<Dump> {
  if (/\.(tar|tgz|gz|xz|zip|zst|bz2)$/i.test(path))
    throw invalid(`${path} is an archive.`, 'Unpack it, and give --from the folder.');
  const dump: Dump = { objects: [], listed: [], logs: new Map(), unread: [], savedAt: 0 };
  const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
  if (isFolder) await addFolder(dump, path);
  else addFile(dump, path, await textOf(path));

  if (dump.objects.length === 0) throw invalid(dump.unread[0]?.reason ?? `${path} holds no Kubernetes objects.`);
  if (!dump.objects.some((object) => object.metadata.uid || 'status' in object)) {
    throw invalid(`${path} holds manifests, which say nothing of how a cluster is doing.`);
  }
  return dump;
}

function addFile(dump: Dump, path: string, text: string): void {
  const { objects, listed, logs } = parseDump(text, path);
  for (const object of objects) dump.objects.push(object);
  dump.listed.push(...listed);
  for (const section of logs)
    addLog(dump, section.pod, async (container, previous) => logIn([section], container, previous));
}

function addLog({ logs }: Dump, pod: string, reader: LogReader): void {
  logs.set(pod, [...(logs.get(pod) ?? []), reader]);
}

/** `kubectl cluster-info dump` saves only a container's last run. */
function logIn(sections: DumpPart['logs'], container: string, previous: boolean): string | undefined {
  return previous ? undefined : sections.find((section) => section.container === container)?.text;
}

async function addFolder(dump: Dump, folder: string): Promise<void> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true }).catch((error: Error) => {
    throw invalid(`Cannot read ${folder}: ${error.message}.`);
  });
  // Archives made on a Mac hold a `._` twin of each file.
  const files = entries.filter((entry) => !entry.isDirectory() && !entry.name.startsWith('.'));
  for (const path of files.map((entry) => join(entry.parentPath, entry.name)).sort()) {
    const slashed = path.replaceAll(sep, '/');
    const [, namespace, pod, owner, run] = MUST_GATHER_LOG.exec(slashed) ?? [];
    const [, podOfLogs] = CLUSTER_INFO_LOG.exec(slashed) ?? [];
    const read = (): Promise<string> => textOf(path);
    try {
      if (run) {
        addLog(dump, `${namespace}/${pod}`, async (container, previous) =>
          container === owner && previous === (run === 'previous') ? read() : undefined,
        );
      } else if (podOfLogs) {
        addLog(dump, podOfLogs, async (container, previous) =>
          logIn(parseDump(await read(), path).logs, container, previous),
        );
      } else if (basename(path) === 'timestamp') {
        dump.savedAt = Math.max(dump.savedAt, mustGatherTime(await read()));
      } else if (/\.(ya?ml|json)$/i.test(path)) {
        addFile(dump, path, await read());
      } else if (PLAIN.test(relative(folder, path))) {
        const text = await read();
        if (OBJECT.test(text)) addFile(dump, path, text);
      }
    } catch (error) {
      if (!ExaError.isInstance(error)) throw error;
      dump.unread.push({
        scanner: 'dump',
        reason: error.message,
        remedy: 'Save that file again: what it held was not scanned.',
      });
    }
  }
}
