import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { ExaError, parseYaml, readText } from '@exaops/core';
import writeFileAtomic from 'write-file-atomic';
import { Document, isMap, isNode, isScalar, type Pair, parseDocument, Scalar, YAMLMap } from 'yaml';
import { settingNameOf } from '../client/setting-layers.ts';

/** Changes to config.yaml. A `context` of undefined is the top of the file. */
export interface ConfigEditor {
  set(context: string | undefined, name: string, text: string): void;
  /** Whether it was there. */
  unset(context: string | undefined, name: string): boolean;
  addContext(name: string): void;
  deleteContext(name: string): void;
}

const BY_HAND = 'Change it with an editor.';

const keyOf = ({ key }: Pair): string => String(isScalar(key) ? key.value : key);
const linesOf = (...comments: Array<string | null | undefined>): string | null =>
  comments.filter(Boolean).join('\n') || null;

/** Unquoted, where YAML reads that back as the same text. */
const scalarOf = (text: string): string | number | boolean =>
  /^(true|false|0|[1-9]\d{0,14})$/.test(text) ? JSON.parse(text) : text;

function editorOf(document: Document, path: string): ConfigEditor {
  const tangled = (what: string): ExaError =>
    new ExaError({
      code: 'invalid_file',
      message: `${what} in ${path} is not a plain list of names and values.`,
      remedy: BY_HAND,
    });
  const isEmpty = (node: unknown): boolean => !node || (isScalar(node) && node.value === null);
  if (isEmpty(document.contents)) document.contents = new YAMLMap();
  const top = document.contents;
  if (!isMap(top)) throw tangled('The top');

  function mapAt(parent: YAMLMap, key: string): YAMLMap {
    const pair = parent.items.find((item) => keyOf(item) === key) ?? document.createPair(key, null);
    if (!parent.items.includes(pair)) parent.items.push(pair);
    if (isEmpty(pair.value))
      pair.value = Object.assign(new YAMLMap(), { commentBefore: (pair.value as Scalar)?.comment });
    if (!isMap(pair.value)) throw tangled(JSON.stringify(key));
    // An empty map can only be written as {}, which is no choice of style.
    if (pair.value.items.length === 0) pair.value.flow = false;
    return pair.value;
  }
  const settingsOf = (context: string | undefined): YAMLMap =>
    context === undefined ? top : mapAt(mapAt(top, 'contexts'), context);

  /** A comment above a line may head all that follows, so it stays. */
  function remove(map: YAMLMap, pair: Pair): void {
    const at = map.items.indexOf(pair);
    map.items.splice(at, 1);
    const [gone, next] = [pair.key, map.items[at]?.key];
    if (!isNode(gone)) return;
    if (!isNode(next)) map.comment = linesOf(gone.commentBefore, map.comment);
    else {
      next.commentBefore = linesOf(gone.commentBefore, next.commentBefore);
      next.spaceBefore ||= gone.spaceBefore === true;
    }
  }
  const pairsOf = (map: YAMLMap, name: string): Pair[] =>
    map.items.filter((pair) => settingNameOf(keyOf(pair)) === name);

  return {
    set(context, name, text) {
      const map = settingsOf(context);
      const pair = pairsOf(map, name).at(-1);
      const value = new Scalar(scalarOf(text));
      if (pair) {
        const { comment, anchor } = (pair.value ?? {}) as Scalar;
        pair.value = Object.assign(value, { comment, anchor });
        return;
      }
      const contextsAt = map.items.findIndex((item) => keyOf(item) === 'contexts');
      const added = document.createPair(name === 'EXA_CONTEXT' ? 'context' : name, value);
      // Before the contexts, unless their comment is the file's first.
      map.items.splice(contextsAt > 0 ? contextsAt : map.items.length, 0, added);
    },
    unset(context, name) {
      const map = settingsOf(context);
      const pairs = pairsOf(map, name);
      for (const pair of pairs) remove(map, pair);
      return pairs.length > 0;
    },
    addContext: (name) => void settingsOf(name),
    deleteContext(name) {
      const contexts = mapAt(top, 'contexts');
      for (const pair of contexts.items.filter((item) => keyOf(item) === name)) remove(contexts, pair);
    },
  };
}

/** Changes config.yaml, whole or not at all, with its comments, order and indentation kept. Only its owner may read it. */
export async function editConfig(path: string, change: (editor: ConfigEditor) => void): Promise<void> {
  const before = existsSync(path) ? await readText(path, BY_HAND) : '';
  const document: Document = before ? parseDocument(before.replace(/\r\n?/g, '\n')) : new Document();
  const refuse = (problem: string, cause?: unknown): ExaError =>
    new ExaError({ code: 'invalid_file', message: `${path} was left as it is: ${problem}.`, remedy: BY_HAND, cause });
  // The parser's own message quotes the text, which may hold a credential.
  const [fault] = document.errors;
  if (fault) throw refuse(`line ${fault.linePos?.[0].line} is not part of one YAML document`);

  change(editorOf(document, path));
  let after: string;
  try {
    const indent = /^ +(?=[^\s#-])/m.exec(before)?.[0].length ?? 2;
    const indentSeq = !/^- /m.test(before);
    after = document.toString({ indent, indentSeq, lineWidth: 0, flowCollectionPadding: /[[{] /.test(before) });
    parseYaml(after, { path, remedy: BY_HAND });
  } catch (cause) {
    throw refuse('a YAML alias needs what would be removed', cause);
  }
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await writeFileAtomic(path, before.includes('\r\n') ? after.replaceAll('\n', '\r\n') : after, { mode: 0o600 });
  } catch (cause) {
    const message = `Cannot write ${path} (${(cause as NodeJS.ErrnoException).code}).`;
    throw new ExaError({ code: 'invalid_file', message, remedy: 'Make its folder writable, or set EXA_HOME.', cause });
  }
}
