import { add, type Channel, zeros } from '../channel.ts';
import type { Skill } from '../skill.ts';
import type { Lesson } from '../state.ts';
import { topicOf } from '../text/nearest.ts';

/** Below this, two questions merely share a word, such as a name, and may want different things of it. */
const LEAST_LIKENESS = 0.5;
/** That a route was right says nothing of a like question about the same things, which may want another skill. */
const LEAST_FOR_CONFIRMED = 0.9;
/** The share of the doubt that one lesson on the very same question leaves. */
const DOUBT = 0.25;

/** Earlier questions like this one: for the skill that was right, and against one that had to be corrected. */
export function historicalChannel(skills: readonly Skill[], lessons: readonly Lesson[]): Channel {
  const places = new Map<string | undefined, number>(skills.map(({ name }, place) => [name, place]));
  const byTerm = new Map<string, Lesson[]>();
  for (const lesson of lessons.filter(({ skill }) => places.has(skill))) {
    for (const term of lesson.terms) if (!byTerm.get(term)?.push(lesson)) byTerm.set(term, [lesson]);
  }
  return {
    name: 'historical',
    weight: 0.2,
    score({ terms }) {
      if (byTerm.size === 0) return undefined;
      const topic = topicOf(terms);
      const shared = new Map<Lesson, number>();
      for (const term of topic)
        for (const lesson of byTerm.get(term) ?? []) shared.set(lesson, (shared.get(lesson) ?? 0) + 1);
      let support: number[] | undefined;
      for (const [lesson, count] of shared) {
        const likeness = count ** 2 / (topic.length * lesson.terms.length);
        if (likeness < (count === 1 ? 1 : lesson.not ? LEAST_LIKENESS : LEAST_FOR_CONFIRMED)) continue;
        const wrong = places.get(lesson.not);
        support ??= zeros(skills.length);
        add(support, places.get(lesson.skill) as number, likeness);
        if (wrong !== undefined) add(support, wrong, -likeness);
      }
      return support?.map((each) => Math.sign(each) * (1 - DOUBT ** Math.abs(each)));
    },
  };
}
