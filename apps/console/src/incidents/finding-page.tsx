import { SearchCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead } from '../api/queries.ts';
import { SeverityBadge } from '../kit/badge.tsx';
import { Card } from '../kit/card.tsx';
import { Page } from '../kit/page.tsx';
import { Empty, Loaded } from '../kit/states.tsx';
import { AskAbout } from './ask-about.tsx';
import { Subject } from './blast-radius.tsx';
import { Cause } from './cause.tsx';
import { FixPanel } from './fix-panel.tsx';
import { Story } from './story.tsx';

/** A finding of a scan that `why` does not explain: advice, posture, or a fault of a model. */
export function FindingPage({ id }: { id: string }): ReactNode {
  const read = useRead('scan', {});
  const finding = read.data?.findings.find((each) => each.id === id);
  const about = finding && (
    <>
      <SeverityBadge severity={finding.severity} />
      <Subject resource={finding.resource} />
    </>
  );
  const cause = finding ? (
    <Card title="Cause">
      <Cause finding={finding} />
    </Card>
  ) : (
    <Card>
      <Empty icon={SearchCheck} title="A scan does not find this now.">
        It has cleared, or is out of sight.
      </Empty>
    </Card>
  );
  return (
    <Page
      title={finding?.title ?? 'Finding'}
      back={{ href: '/incidents', label: 'Incidents' }}
      about={about}
      actions={finding && <AskAbout resource={finding.resource} />}
    >
      <Loaded read={read}>{() => <Story cause={cause} beside={<FixPanel finding={finding} />} />}</Loaded>
    </Page>
  );
}
