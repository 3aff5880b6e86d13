import { type Reply, startModelDouble } from '@exaops/lab/models';

export interface Turn {
  /** The user's last message, with whatever evidence Exa put beside it. */
  question: string;
  /** What the tools have answered in this turn, in order. */
  results: string[];
  /** The names of the tools on offer. */
  tools: string[];
  /** Every message so far, in OpenAI's form. */
  messages: { role: string; content: unknown }[];
}

type Step = Reply | ((turn: Turn) => Reply | Promise<Reply>);

export const call = (name: string, input: object): Reply => ({ toolCalls: [{ name, input }] });

const SHOP = `**shop is down because its image does not exist.** Revision 2 changed the tag from \`1.4.2\` to \`1.5.0\`, which the registry does not have.

- Both pods are in \`ImagePullBackOff\`.
- The strategy is \`Recreate\`, so the old pods were gone before the new ones failed.

Rolling back to revision 1 brings it back.`;

const REPORT = `## State of demo

Four of five workloads have a fault, and **one is down**.

| Workload | Fault | Serving |
| --- | --- | --- |
| \`shop\` | The image is missing | No |
| \`cart\` | Out of memory | Yes |
| \`payments\` | Crash loop | Yes |
| \`search\` | A ConfigMap is missing | Yes |

1. Roll \`shop\` back first.
2. Then see to the others, whose old pods *still serve*.

\`\`\`sh
exa k8s rollback deployment/shop -n demo
\`\`\`

> Each fault came with the latest revision. See [Deployments](https://kubernetes.io/docs/concepts/workloads/controllers/deployment/).`;

const shop = { resource: 'deployment/shop', namespace: 'demo' };
const KNOWN: [string, Step[]][] = [
  ['why is shop down', [call('k8s_events', shop), call('k8s_describe', shop), { text: SHOP, pauseMs: 15 }]],
  [
    'scale web',
    [
      call('k8s_scale', { resource: 'deployment/web', namespace: 'demo', replicas: 3 }),
      ({ results }) => ({ text: `The change to \`web\` has its answer: ${results[0]?.split('\n')[0]}` }),
    ],
  ],
  [
    'what is broken in demo',
    [
      call('k8s_list', { kind: 'pods', namespace: 'demo' }),
      call('k8s_events', { namespace: 'demo' }),
      { text: REPORT, pauseMs: 15 },
    ],
  ],
];

const textOf = (content: unknown): string =>
  Array.isArray(content) ? content.map((part) => part.text).join('\n') : String(content ?? '');

/** A model that answers the questions which it has been given a script for, and says so of any other. */
export async function startModel() {
  const scripts = [...KNOWN];
  const double = await startModelDouble({
    format: 'openai',
    reply({ body: { messages, tools = [] } }) {
      const asked = messages.findLastIndex(({ role }) => role === 'user');
      const question = textOf(messages[asked].content);
      const since = messages.slice(asked);
      const steps = scripts.findLast(([words]) => question.toLowerCase().includes(words.toLowerCase()))?.[1];
      const step = steps?.[since.filter(({ role }) => role === 'assistant').length];
      if (typeof step !== 'function') return step ?? { text: 'I have no script for that.' };
      const results = since.filter(({ role }) => role === 'tool').map(({ content }) => textOf(content));
      return step({ question, results, messages, tools: tools.map((tool) => tool.function.name) });
    },
  });
  return {
    ...double,
    /** Answers each question that holds `words` with these steps, one for each call of the model in the turn. */
    when: async (words: string, ...steps: Step[]) => void scripts.push([words, steps]),
  };
}
