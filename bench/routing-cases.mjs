import { readFileSync } from 'node:fs';
import { loadSuite } from '../packages/evals/dist/index.js';

const SETS = {
  dev: readFileSync(new URL('data/routing-dev.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)),
  fresh: (await loadSuite('routing')).items.map(({ question, ...labels }) => ({ query: question, ...labels })),
};

export const casesOf = (set) => SETS[set];

/** For each channel, a case that goes wrong without it. */
const NEEDS = [
  { channel: 'keyword', query: 'dns pod timeouts rca', skill: 'postmortem' },
  { channel: 'component', query: 'how is ledger doing', context: { components: ['Deployment'] }, skill: 'sre' },
  {
    channel: 'historical',
    query: 'ledger spend',
    corrections: ['what is the ledger spend', 'ledger spend for this week', 'show the spend of ledger'],
    skill: 'slo_management',
  },
  { channel: 'semantic', query: 'the shop is acting weird', skill: 'sre' },
  { channel: 'taxonomy', query: 'KubeClientCertificateExpiration', skill: 'sre' },
  { channel: 'temporal', query: 'checkout numbers dropped', context: { changed: true }, skill: 'sre' },
];

export function ablation(routerWith) {
  return NEEDS.map(({ channel, query, context, skill, corrections = [] }) => {
    const [routed, without] = [{}, { [channel]: 0 }].map((weights) => {
      const router = routerWith({ weights });
      router.learn(corrections.map((text) => ({ text, skill, correctedFrom: router.route(text).skill })));
      return router.route(query, context).skill;
    });
    return { channel, query, skill, routed, without };
  });
}
