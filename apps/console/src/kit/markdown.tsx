import { memo, type ReactNode } from 'react';
import Render, { type Components } from 'react-markdown';
import gfm from 'remark-gfm';
import { CodeBlock } from './code.tsx';
import { Scroller } from './scroller.tsx';

/** Its text can be a model's, steered by a cluster's, so a link always shows where it leads. */
function Outward({ href = '', children }: { href?: string | undefined; children?: ReactNode }): ReactNode {
  const url = URL.canParse(href) ? new URL(href) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol)) return children;
  return (
    <a href={url.href} title={url.href} target="_blank" rel="noreferrer" className="link">
      {children}
      {children !== href && ` (${url.host})`}
    </a>
  );
}

const COMPONENTS: Components = {
  a: Outward,
  img: ({ alt }) => <span className="text-muted">[Image not loaded{alt ? `: ${alt}` : ''}]</span>,
  // The page has the first two levels.
  h1: 'h3',
  h2: 'h3',
  h3: 'h4',
  input: ({ checked }) => (checked ? '☑' : '☐'),
  pre: ({ node }) => {
    const [code] = node?.children ?? [];
    const [text] = code?.type === 'element' ? code.children : [];
    return <CodeBlock label="Code">{text?.type === 'text' ? text.value.trimEnd() : ''}</CodeBlock>;
  },
  table: ({ children }) => (
    <Scroller label="Table">
      <table>{children}</table>
    </Scroller>
  ),
};

const PLUGINS = [gfm];

/** HTML in it stays text, and no image is fetched. */
export const Markdown = memo(function Markdown({ children }: { children: string }): ReactNode {
  return (
    <div className="prose">
      <Render remarkPlugins={PLUGINS} components={COMPONENTS}>
        {children}
      </Render>
    </div>
  );
});
