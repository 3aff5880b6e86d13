import type { Status, StoredKind } from '../record.ts';

const SEARCHABLE: readonly StoredKind[] = [
  'procedure',
  'episode',
  'preference',
  'fact',
  'lesson',
  'baseline',
  'item',
  'passage',
];

interface Searched {
  kind: StoredKind;
  status?: Status | undefined;
  topic?: string | undefined;
  text: string;
  data: object;
}

export const isSearchable = ({ kind, status = 'active', text }: Searched): boolean =>
  status === 'active' && SEARCHABLE.includes(kind) && text !== '';

/** What both indexes hold of a memory. */
export function searchText({ kind, topic, text, data }: Searched): string {
  const title = 'heading' in data ? data.heading : (kind === 'procedure' || kind === 'preference') && topic;
  return title ? `${title}\n${text}` : text;
}

/** Markdown without its marks and addresses, which use up a model's tokens and make all tables look alike. */
export const proseOf = (markdown: string): string =>
  markdown
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/```\w*|[`*]|^[|-] | \|$/gm, '')
    .replaceAll(' | ', ': ')
    .replace(/ +/g, ' ');

export const embeddedText = (memory: Searched): string =>
  memory.kind === 'passage' ? proseOf(searchText(memory)) : searchText(memory);

const STOP_WORDS = new Set(
  `a about after all also am an and any are as at be been being but by can could did do does for from get had has have
  how i if in into is it its just me my of on one or our s should so some t than that the their them then there
  these they this to up us was we were what when where which while who why will with would you your`.split(/\s+/),
);
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** Letters and digits alone, so that no text can act as a query's syntax. `ImagePullBackOff` also gives its parts. */
export function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
  return (plain.normalize('NFC').match(/[\p{L}\p{N}\p{M}]{1,80}/gu) ?? [])
    .flatMap((word) => {
      if (UNSPACED.test(word))
        return Array.from(new Intl.Segmenter('und', { granularity: 'word' }).segment(word), ({ segment }) => segment);
      const parts = word.split(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u);
      return parts.length > 1 ? [word, ...parts] : word;
    })
    .map((word) => word.toLowerCase())
    .filter((word) => !STOP_WORDS.has(word));
}
