import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead } from '../api/queries.ts';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { CopyButton } from '../kit/code.tsx';
import { Markdown } from '../kit/markdown.tsx';
import { Page } from '../kit/page.tsx';
import { Loaded } from '../kit/states.tsx';

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([`${text}\n`], { type: 'text/markdown' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export default function PostmortemPage({ id }: { id: string }): ReactNode {
  const read = useRead('postmortem', { id });
  const text = read.data?.markdown;
  const tools = text && (
    <>
      <CopyButton text={text} label="Copy as Markdown" />
      <Button isSmall icon={Download} onClick={() => download(`postmortem-${id}.md`, text)}>
        Download
      </Button>
    </>
  );
  return (
    <Page title="Postmortem" back={{ href: '/incidents/postmortems', label: 'Postmortems' }}>
      <Card title={id} aside={tools} className="max-w-4xl">
        <Loaded read={read} rows={8}>
          {({ markdown }) => <Markdown>{markdown}</Markdown>}
        </Loaded>
      </Card>
    </Page>
  );
}
