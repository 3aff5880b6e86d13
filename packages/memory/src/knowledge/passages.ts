import { Lexer, type Token } from 'marked';

/** About the 256 tokens that MiniLM is meant for. Shorter passages found the right document less often. */
const PASSAGE_LENGTH = 1100;
const FRONT_MATTER = /^---\n[\w#][\s\S]*?\n---\n/;

export interface Passage {
  /** The headings above it, such as `Reads > Logs`. */
  heading: string;
  line: number;
  text: string;
}

/** Cuts Markdown at its headings, and then between blocks, rows, items and sentences. Line ends must be `\n`. */
export function cutIntoPassages(source: string, name: string): { title: string; passages: Passage[] } {
  const passages: Passage[] = [];
  const headings: string[] = [];
  let title: string | undefined;
  let open: Passage | undefined;
  let [offset, line] = [0, 1];
  const moveTo = (raw: string): void => {
    const start = Math.max(offset, source.indexOf(raw, offset));
    line += source.slice(offset, start).split('\n').length - 1;
    offset = start;
  };

  const body = source.replace(FRONT_MATTER, '');
  moveTo(body);
  // Only blocks are needed, and some runs of inline marks take quadratic time.
  for (const token of new Lexer().blockTokens(body, [])) {
    moveTo(token.raw);
    if (token.type === 'heading') {
      title ??= token.text.slice(0, 200);
      headings.length = token.depth;
      headings[token.depth - 1] = token.text.slice(0, 200);
      open = undefined;
    }
    const { lead, pieces } = piecesOf(token);
    for (const [index, piece] of pieces.entries()) {
      moveTo(piece);
      const text = lead ? tidyRow(piece) : piece;
      if (!text.trim()) continue;
      if (open && open.text.length + text.length <= PASSAGE_LENGTH)
        open.text += index === 0 ? `\n\n${lead}${text}` : text;
      else {
        open = { heading: headings.filter(Boolean).join(' > ') || name, line, text: lead + text };
        passages.push(open);
      }
    }
  }
  return { title: title ?? name, passages: passages.map((passage) => ({ ...passage, text: passage.text.trim() })) };
}

/** `lead` opens each passage that the pieces land in: a table's rows mean little without its header. */
function piecesOf(token: Token): { lead: string; pieces: string[] } {
  if (['heading', 'space', 'hr', 'def'].includes(token.type)) return { lead: '', pieces: [] };
  const lines = token.raw.trimEnd().split(/(?<=\n)/);
  if (token.type === 'table' && lines.length > 2) {
    const lead = `${tidyRow(lines[0] as string)
      .trim()
      .slice(0, PASSAGE_LENGTH)}\n`;
    return {
      lead,
      pieces: lines.slice(2).flatMap((row) => (tidyRow(row).length > 2 * PASSAGE_LENGTH ? split(row) : row)),
    };
  }
  const blocks: string[] = token.type === 'list' ? token.items.map(({ raw }: Token) => raw) : [lines.join('')];
  return { lead: '', pieces: blocks.flatMap(split) };
}

const tidyRow = (row: string): string => row.replace(/ {2,}/g, ' ');

/** The longest run that ends a sentence or a line, else one that ends a word, else any. */
const PIECE = new RegExp(
  ['$', '(?:[.?!] |\\n)', ' ', ''].map((end) => `.{1,${PASSAGE_LENGTH}}${end}`).join('|'),
  'gsu',
);
const split = (text: string): string[] => text.match(PIECE) ?? [];
