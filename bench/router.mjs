// The router's accuracy with the built-in skills, what each channel adds, and its speed up to 1,000 skills.
import { agentMigrations, createSkills } from '../packages/agent/dist/index.js';
import { createRouter } from '../packages/router/dist/index.js';
import { openStore } from '../packages/store/dist/index.js';
import { goal } from './goals.mjs';
import { median } from './measure.mjs';
import { ablation, casesOf } from './routing-cases.mjs';

const store = await openStore({ location: ':memory:', migrations: [agentMigrations] });
const catalogue = await createSkills({ openDatabase: async () => store.db, admins: [] }).current('bench');
await store.close();
const skills = [...catalogue.skills.values()];
const routerWith = (options) => createRouter({ skills, fallback: 'general', ...options });
const router = routerWith({});
const [dev, fresh] = [casesOf('dev'), casesOf('fresh')];
const percent = (share) => Number((share * 100).toFixed(1));

const sets = {
  dev,
  fresh,
  ...Object.fromEntries(
    [...new Set(fresh.map(({ category }) => category))].map((voice) => [
      `fresh, ${voice}`,
      fresh.filter((one) => one.category === voice),
    ]),
  ),
  'fresh, during an incident': fresh.map((one) => ({
    ...one,
    context: { alerts: ['KubePodCrashLooping'], changed: true },
  })),
};
console.table(
  Object.entries(sets).map(([set, cases]) => {
    const { accuracy, abstained, calibrationError } = router.evaluate(cases);
    return {
      set,
      queries: cases.length,
      'right %': percent(accuracy),
      abstained,
      'calibration error %': percent(calibrationError),
    };
  }),
);

console.table(
  ablation(routerWith).map(({ channel, query, routed, without }) => ({
    without: channel,
    'both sets, right %': percent(routerWith({ weights: { [channel]: 0 } }).evaluate([...dev, ...fresh]).accuracy),
    query,
    with: routed,
    'without it': without,
  })),
);

function microseconds(own, queries) {
  const times = [];
  for (let round = -5; round < 20; round++) {
    for (const query of queries) {
      const startedAt = performance.now();
      own.route(query);
      if (round >= 0) times.push((performance.now() - startedAt) * 1000);
    }
  }
  return {
    'median µs': Number(median(times).toFixed(1)),
    'p99 µs': Math.round(times.sort((a, b) => a - b)[Math.floor(times.length * 0.99)]),
  };
}

// Further skills borrow twenty real examples each, so that they share words as real ones would.
const examples = skills.flatMap((skill) => skill.examples);
const madeUp = (at) => ({
  name: `skill_${at}`,
  description: `All about topic${at}`,
  keywords: [`topic${at}`],
  examples: Array.from({ length: 20 }, (_, line) => `${examples[(at * 211 + line * 17) % examples.length]} topic${at}`),
});
const queries = [...dev, ...fresh].map(({ query }) => query);
// Half of the 53 µs of Pulse Agent's selector, which was measured apart.
goal('Routing a query', 'µs', microseconds(routerWith({ skills }), queries)['median µs'], { most: 26.5 });
console.table(
  [skills.length, 30, 100, 300, 1000].map((size) => {
    const startedAt = performance.now();
    const own = routerWith({ skills: Array.from({ length: size }, (_, at) => skills[at] ?? madeUp(at)) });
    return { skills: size, 'create ms': Math.round(performance.now() - startedAt), ...microseconds(own, queries) };
  }),
);

console.table(
  [0.01, 0.1, 1, 10].map((megabytes) => {
    const lines = Array.from({ length: megabytes * 1e4 }, (_, at) =>
      `E0102 ${at} reconciler_${at.toString(36)} ${queries[at % queries.length]}`.padEnd(99),
    );
    const startedAt = performance.now();
    router.route(lines.join('\n'));
    return { 'pasted MB': megabytes, ms: Number((performance.now() - startedAt).toFixed(1)) };
  }),
);
