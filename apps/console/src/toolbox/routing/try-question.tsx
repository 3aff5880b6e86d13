import type { ReactNode } from 'react';
import type { Output } from '../../api/client.ts';
import { useRead, useRun } from '../../api/queries.ts';
import { useSession } from '../../api/session.ts';
import { Button } from '../../kit/button.tsx';
import { Card } from '../../kit/card.tsx';
import { Input, Select } from '../../kit/fields.tsx';
import { count, sentence } from '../../kit/format.ts';
import { Loaded, Notice, Problem } from '../../kit/states.tsx';
import { type Column, Table } from '../../kit/table.tsx';
import { useParam } from '../../kit/use-param.ts';
import { ItemLink } from '../links.tsx';
import { Share, wholePercent } from '../shares.tsx';

const CHANNELS: Record<string, string> = {
  keyword: "A skill's own words",
  component: 'The kinds of object that it names',
  historical: 'Likeness to corrected questions',
  semantic: "Likeness to a skill's examples",
  taxonomy: 'Alerts that it names, or that fire',
  temporal: 'A recent change',
};

export function Channel({ name }: { name: string }): ReactNode {
  return (
    <>
      <span className="font-medium">{sentence(name)}</span>{' '}
      <span className="ml-1 text-muted text-xs max-md:hidden">{CHANNELS[name]}</span>
    </>
  );
}

function Verdict({ route }: { route: Output<'route'> }): ReactNode {
  const { skill, confidence, reason, also, channels, weights, alternatives } = route;
  const columns: Column<string>[] = [
    { title: 'Channel', cell: (channel) => <Channel name={channel} /> },
    { title: 'Weight', isNumber: true, cell: (channel) => wholePercent(weights[channel] ?? 0) },
    ...[route, ...alternatives.slice(0, 2)].map((each, rank) => ({
      title: rank === 0 ? skill : `${each.skill}, ${wholePercent(each.confidence)}`,
      isMinor: rank > 0,
      cell(channel: string): ReactNode {
        const score = channels[channel]?.[each.skill] ?? 0;
        return (
          <Share ratio={Math.abs(score)} tone={score < 0 ? 'bad' : rank === 0 ? 'accent' : 'neutral'}>
            {score.toFixed(2)}
          </Share>
        );
      },
    })),
  ];
  return (
    <>
      <p role="status" className="px-4 pb-2">
        It goes to <ItemLink tab="skills" name={skill} />
        {reason === 'abstained' ? ', since no other skill fits' : `, ${wholePercent(confidence)} sure`}
        {also && `, and another part of it to ${also}`}.
      </p>
      <Table label="Scores" rows={Object.keys(channels)} columns={columns} keyOf={(channel) => channel} empty={null} />
    </>
  );
}

function Correction({ question }: { question: string }): ReactNode {
  const correct = useRun('skills_correct');
  const skills = useRead('skills_list', {}).data?.skills.filter(({ source }) => source !== 'draft');
  const { skill, after, waiting = 0 } = correct.data ?? {};
  const next =
    waiting > 0
      ? `The router learns after ${count(3 - waiting, 'more correction')}.`
      : `Correct more questions like it, or add it to the examples of ${skill}.`;
  return (
    <div className="flex flex-col gap-3 border-t p-4">
      <form
        className="flex flex-wrap items-center gap-2"
        action={(form) => correct.mutate({ question, skill: String(form.get('skill')) })}
      >
        <Select name="skill" aria-label="The right skill" required defaultValue="">
          <option value="" disabled>
            It should go to…
          </option>
          {skills?.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
        <Button type="submit" isBusy={correct.isPending}>
          Correct
        </Button>
      </form>
      <Problem error={correct.error} />
      <div aria-live="polite" className="empty:hidden">
        {skill && (
          <Notice>{after === skill ? `It goes to ${skill}.` : `Noted. It still goes to ${after}. ${next}`}</Notice>
        )}
      </div>
    </div>
  );
}

export function TryQuestion(): ReactNode {
  const { isAdmin } = useSession();
  const [question, setQuestion] = useParam('question');
  const route = useRead('route', { question }, { enabled: question !== '' });
  return (
    <Card isFlush title="Try a question" aside="No model is asked">
      <form
        className="flex gap-2 p-4"
        onSubmit={(event) => {
          event.preventDefault();
          setQuestion(String(new FormData(event.currentTarget).get('question')).trim());
        }}
      >
        <Input
          name="question"
          aria-label="Question"
          placeholder="Why is checkout slow?"
          defaultValue={question}
          maxLength={1000}
          className="flex-1"
        />
        <Button type="submit" variant="primary">
          Route
        </Button>
      </form>
      {question && <Loaded read={route}>{(routed) => <Verdict route={routed} />}</Loaded>}
      {isAdmin && route.data && <Correction key={question} question={question} />}
    </Card>
  );
}
