import { isUtf8 } from 'node:buffer';
import { readFile, stat } from 'node:fs/promises';
import { boolYaml11Tag, CORE_SCHEMA, defineScalarTag, loadAll, mergeTag, NOT_RESOLVED, YAMLException } from 'js-yaml';
import { ExaError } from './exa-error.ts';

/** A string cannot be much longer. */
const MAX_BYTES = 500 * 1024 * 1024;

const READ_PROBLEMS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EACCES: 'permission is denied',
  EISDIR: 'it is a folder',
};

const SCHEMA = CORE_SCHEMA.withTags(mergeTag);

/** A number as Go's parser reads it. That is neither YAML 1.1 nor 1.2: `0400` and `0o400` are octal, and `1:30` is text. */
function goNumber(source: string): number | typeof NOT_RESOLVED {
  const [, sign, digits = ''] =
    /^([-+]?)([\d.].*)$/.exec(/^[-+\d]/.test(source) ? source.replaceAll('_', '') : source) ?? [];
  const value = digits ? Number(digits.replace(/^0(?=[0-7]+$)/, '0o')) : Number.NaN;
  if (!Number.isFinite(value)) return NOT_RESOLVED;
  return sign === '-' ? -value : value;
}

const numberTags = (resolve: typeof goNumber): Array<ReturnType<typeof defineScalarTag<number>>> =>
  ['int', 'float'].map((name) =>
    defineScalarTag(`tag:yaml.org,2002:${name}`, { implicit: true, resolve, identify: () => false }),
  );

const MANIFEST_SCHEMA = SCHEMA.withTags(boolYaml11Tag, ...numberTags(goNumber));
const AS_TYPED_SCHEMA = SCHEMA.withTags(
  ...numberTags((source) => (/\d/.test(source) && String(Number(source)) === source ? Number(source) : NOT_RESOLVED)),
);

const MAX_GROWTH = 1_000_000;
const MAX_DEPTH = 200;

/** What is left of `room` once a value is written out. A few aliases can stand for gigabytes, or contain themselves. */
function roomAfter(value: unknown, room: number, depth = 0): number {
  if (typeof value !== 'object' || value === null) return room - (typeof value === 'string' ? value.length : 1);
  let left = depth > MAX_DEPTH ? -1 : room - 1;
  for (const [key, inner] of Object.entries(value)) {
    if (left < 0) break;
    left = roomAfter(inner, left - (Array.isArray(value) ? 0 : key.length), depth + 1);
  }
  return left;
}

const lineAt = (text: string, index: number): number => text.slice(0, index).split(/\r\n?|\n/).length;

interface DecodeOptions {
  /** For a log or the like, where a stray byte does no harm. Otherwise one is refused, since it would change a value. */
  isLenient?: boolean | undefined;
}

/** Bytes as text: UTF-8, or what their byte-order mark says, as PowerShell's `>` writes. */
export async function decodeText(bytes: Uint8Array, name: string, { isLenient }: DecodeOptions = {}): Promise<string> {
  const { legacyHookDecode } = await import('@exodus/bytes/encoding-lite.js');
  const text = legacyHookDecode(bytes, 'utf-8');
  const garbled = isLenient || isUtf8(bytes) ? -1 : text.indexOf('\uFFFD');
  if (garbled < 0) return text;
  const message = `Line ${lineAt(text, garbled)} of ${name} is not UTF-8.`;
  throw new ExaError({ code: 'invalid_file', message, remedy: 'Save it as text in UTF-8.' });
}

export async function readText(path: string, remedy: string, options?: DecodeOptions): Promise<string> {
  let bytes: Uint8Array;
  try {
    if ((await stat(path)).size > MAX_BYTES) throw new Error('it is over the limit of 500 MB');
    bytes = await readFile(path);
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new ExaError({
      code: 'invalid_file',
      message: `Cannot read ${path}: ${READ_PROBLEMS[code] ?? message}.`,
      remedy,
      cause,
    });
  }
  return decodeText(bytes, path, options);
}

/** A PEM file that `setting` names. */
export async function readCertificates(path: string, setting: string): Promise<string> {
  const remedy = `Set ${setting} to a PEM file of certificates.`;
  const text = await readText(path, remedy, { isLenient: true });
  if (text.includes('-----BEGIN CERTIFICATE-----')) return text;
  throw new ExaError({ code: 'invalid_setting', message: `${path} holds no certificate.`, remedy });
}

interface ParseOptions {
  path: string;
  remedy: string;
  /** The line of the file at which the text starts. */
  firstLine?: number;
}

// Neither parser's own message is passed on whole: both quote the text, which may hold a credential.

interface YamlOptions extends ParseOptions {
  maxAliases?: number;
  /** Reads numbers and booleans as kubectl does, and bounds what aliases expand to. */
  isManifest?: boolean;
  /** Bounds that too, and leaves as text what a number would change, such as 1.10 or 007. */
  isAsTyped?: boolean;
}

const WRITE_OUT = 'Write out what the aliases stand for.';

/** What comes with text that is copied from a page or a chat, and that the parser's own reason would not name. */
const PASTED: Array<[pattern: RegExp, what: string]> = [
  [
    /^[ -]{0,80}[\w./-]{0,100}:? ?[\u00a0\u2007\u200b\u202f\u3000]/m,
    'a no-break or invisible space, where a plain one belongs',
  ],
  [/^```/m, 'the fence of a Markdown block, which does not belong in the file'],
];

function pastedIn(text: string, firstLine: number): string {
  return PASTED.map(([pattern, what]) => {
    const at = text.search(pattern);
    return at < 0 ? '' : ` Line ${lineAt(text, at) + firstLine - 1} has ${what}.`;
  }).join('');
}

/** Every YAML document in a text, empty ones left out. */
export function parseYaml(
  text: string,
  { path, remedy, firstLine = 1, maxAliases = 100, isManifest, isAsTyped }: YamlOptions,
): unknown[] {
  const boundsAliases = isManifest || isAsTyped;
  try {
    const schema = isManifest ? MANIFEST_SCHEMA : isAsTyped ? AS_TYPED_SCHEMA : SCHEMA;
    const documents = loadAll(text, { schema, maxAliases });
    if (boundsAliases && roomAfter(documents, text.length + MAX_GROWTH) < 0)
      throw new ExaError({
        code: 'invalid_file',
        message: `${path} has YAML aliases that expand by more than 1 MB.`,
        remedy: WRITE_OUT,
      });
    return documents.filter((document) => document !== null && document !== undefined);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const line = error.mark ? ` at line ${error.mark.line + firstLine}` : '';
    const isCut = !text.endsWith('\n') && (error.mark?.line ?? -1) >= text.split('\n').length - 1;
    const isAlias = error.reason.includes('maxAliases');
    const message = isAlias
      ? `${path} has ${maxAliases > 0 ? `more than ${maxAliases} YAML aliases` : 'a YAML alias'}${line}, which could expand without bound.`
      : `${path} is not valid YAML${line}: ${error.reason}.${isCut ? ' It may be cut short.' : ''}${pastedIn(text, firstLine)}`;
    throw new ExaError({ code: 'invalid_file', message, remedy: isAlias && boundsAliases ? WRITE_OUT : remedy });
  }
}

export function parseJson(text: string, { path, remedy, firstLine = 1 }: ParseOptions): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = Number(/position (\d+)/.exec(message)?.[1]);
    const isCut = message.includes('end of JSON') || position >= text.trimEnd().length;
    const where = position >= 0 ? ` at line ${lineAt(text, position) + firstLine - 1}` : '';
    throw new ExaError({
      code: 'invalid_file',
      message: `${path} is not valid JSON${isCut ? ': it is cut short' : where}.`,
      remedy,
    });
  }
}
