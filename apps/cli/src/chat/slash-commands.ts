/** Each command's arguments and purpose, in the order of /help. */
export const SLASH_COMMANDS = {
  '/help': ['', 'Show this list.'],
  '/status': ['', 'Show the session, where it runs, the model and what it has cost.'],
  '/approve': ['[ID]', 'Say yes to the pending change.'],
  '/deny': ['[ID]', 'Say no to it.'],
  '/undo': ['[ID]', "Propose to take back this session's last change."],
  '/new': ['[NAME]', 'Start another session. This one is kept.'],
  '/clear': ['', 'Clear the screen, and start another session.'],
  '/resume': ['NAME', 'Go on with an earlier session.'],
  '/sessions': ['', 'List your sessions. Also /threads.'],
  '/rename': ['TITLE', 'Give this session another title.'],
  '/history': ['[N]', 'Show the last N messages, or 10.'],
  '/grep': ['TEXT', 'Find text in this session.'],
  '/export': ['[FILE]', 'Write this session and its changes to a new Markdown file.'],
  '/watch': ['SECONDS QUESTION', 'Ask again and again, read-only, until Ctrl-C.'],
  '/model': ['[NAME]', 'Show the model, or use another. `default` goes back.'],
  '/tools': ['[WORDS]', 'List the tools, or describe those that fit the words.'],
  '/report': ['', "Show the cluster's scan and the ML platform's status."],
  '/exit': ['', 'Leave. Also /quit, or Ctrl-D.'],
} as const;

export type SlashCommand = keyof typeof SLASH_COMMANDS;

const ALIASES: Record<string, SlashCommand> = { '/threads': '/sessions', '/quit': '/exit' };

export const SLASH_WORDS = [...Object.keys(SLASH_COMMANDS), ...Object.keys(ALIASES)];

/** Gives nothing for a question, such as one that starts with a path or has several lines. */
export function commandIn(line: string): { name: string; rest: string } | undefined {
  if (line === 'exit' || line === 'quit') return { name: '/exit', rest: '' };
  const [, word, rest = ''] = /^(\/[a-z]*)(?: +(.*))?$/i.exec(line) ?? [];
  const name = word === '/' ? '/help' : word?.toLowerCase();
  return name ? { name: ALIASES[name] ?? name, rest } : undefined;
}
