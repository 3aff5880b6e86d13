import { Marked, type MarkedToken, type Token, type Tokens } from 'marked';
import picocolors from 'picocolors';
import { layOutTable } from './table.ts';
import { fold, hang } from './wrap.ts';

const skip = (): undefined => undefined;

// In this field `<none>` and `[error]: refused` are text, where Markdown would hide them as a tag and a link's target.
const marked = new Marked({ tokenizer: { html: skip, tag: skip, def: skip } });

/** A line of a model that is stuck on a mark. Its nesting would overflow the parser's stack, or take it minutes. */
const RUNAWAY = /^ *(?:> *|(?:[*+-]|\d+[.)]) +){20}|^(?:[^*_\n]*[*_]){500}/m;

/** From such a line on, the text is shown as it is. */
function lex(text: string): Token[] {
  const at = text.search(RUNAWAY);
  if (at < 0) return marked.lexer(text);
  const rest = text.slice(at).split('\n\n');
  return [...marked.lexer(text.slice(0, at)), ...rest.map((raw) => ({ type: 'text', raw, text: raw }))];
}

/** Whether the marks of this token belong to a product, a power or a pattern, such as `2*3*4`, `2**3**4` or `app-*,db-*`. */
function isLiteral({ type, raw }: Token, before = '', after = ''): boolean {
  if (type === 'strong') return /[a-z\d]$/i.test(before);
  return type === 'em' && (/[\w)\]/.=-]$/.test(before) || /^\w/.test(after) || /^\*[./]/.test(raw));
}

export interface Markdown {
  /** The top-level blocks of a text that is safe to print. */
  blocksOf(text: string): Token[];
  /** A block's lines. Only code, and a word such as a URL, can be wider than `width`: a break would spoil a copy. */
  linesOf(block: Token, width: number): string[];
}

export function createMarkdown(hasColour: boolean): Markdown {
  const { bold, italic, underline, strikethrough, dim, cyan, red, green } = picocolors.createColors(hasColour);
  // A list or table that is still growing is laid out at every frame, and nearly all of it is as it was.
  const folded = new Map<string, string[]>();
  function foldOnce(text: string, width: number): string[] {
    const key = `${width} ${text}`;
    const lines = folded.get(key) ?? fold(text, width);
    folded.set(key, lines);
    return lines;
  }

  function span(token: MarkedToken): string {
    switch (token.type) {
      case 'strong':
        return bold(spans(token.tokens));
      case 'em':
        return hasColour ? italic(spans(token.tokens)) : token.raw;
      case 'del':
        return hasColour && token.raw.startsWith('~~') ? strikethrough(spans(token.tokens)) : token.raw;
      case 'codespan':
        return hasColour ? cyan(token.text) : `\`${token.text}\``;
      case 'link':
      case 'image': {
        // The address is always in sight, so that a label cannot disguise it.
        const label = token.type === 'link' ? spans(token.tokens) : token.text;
        return token.raw.endsWith(')') && label && label !== token.href
          ? `${label} (${underline(token.href)})`
          : underline(label || token.href);
      }
      case 'br':
        return '\n';
      case 'escape':
        return token.text;
      case 'text':
        return token.tokens ? spans(token.tokens) : token.text;
      default:
        return token.raw;
    }
  }
  const spans = (tokens: Token[]): string =>
    tokens
      .map((token, at) => {
        if (!isLiteral(token, tokens[at - 1]?.raw, tokens[at + 1]?.raw)) return span(token as MarkedToken);
        const mark = token.raw.slice(0, token.type === 'strong' ? 2 : 1);
        return mark + spans((token as Tokens.Em).tokens) + mark;
      })
      .join('');

  function code({ text, lang }: Tokens.Code): string[] {
    const colourOf = (line: string) => (lang !== 'diff' ? cyan : line[0] === '+' ? green : line[0] === '-' ? red : dim);
    // It gets no indent, which would spoil the copy of a here-document.
    const lines = text.split('\n').map((line) => line && colourOf(line)(line.replaceAll('\t', '    ')));
    return hasColour ? lines : [`\`\`\`${lang ?? ''}`, ...lines, '```'];
  }

  function list({ items, ordered, start, loose }: Tokens.List, width: number): string[] {
    const first = Number(start);
    return items.flatMap(({ tokens, task, checked }, index) => {
      const marker = `${ordered ? `${first + index}.` : '•'} ${task ? (checked ? '[x] ' : '[ ] ') : ''}`;
      const lines = hang(marker, blocks(tokens, width - marker.length, loose));
      return loose && index > 0 ? ['', ...lines] : lines;
    });
  }

  function linesOf(block: Token, width: number): string[] {
    const token = block as MarkedToken;
    switch (token.type) {
      case 'heading':
        return foldOnce(
          hasColour ? bold(spans(token.tokens)) : `${'#'.repeat(token.depth)} ${spans(token.tokens)}`,
          width,
        );
      case 'code':
        return code(token);
      case 'list':
        return list(token, width);
      case 'blockquote':
        return blocks(token.tokens, width - 2, true).map((line) => `${dim('│')} ${line}`);
      case 'hr':
        return [dim('─'.repeat(Math.max(1, width)))];
      case 'table': {
        // A cell has no other way to hold a line break.
        const cells = (row: Tokens.TableCell[]): string[] =>
          row.map(({ tokens }) => spans(tokens).replace(/<br ?\/?>/g, '\n'));
        const table = { header: cells(token.header).map(bold), rows: token.rows.map(cells), align: token.align };
        return layOutTable(table, { width, dim, fold: foldOnce });
      }
      default:
        return foldOnce(token.type === 'paragraph' ? spans(token.tokens) : span(token), width);
    }
  }

  const isBlock = ({ type }: Token): boolean => type !== 'space';
  const blocks = (tokens: Token[], width: number, isLoose: boolean): string[] =>
    tokens.filter(isBlock).flatMap((token, at) => [...(isLoose && at > 0 ? [''] : []), ...linesOf(token, width)]);

  return { blocksOf: (text) => lex(text).filter(isBlock), linesOf };
}
