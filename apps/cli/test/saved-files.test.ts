import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { labHas, startCluster, startMlflow } from '@exaops/lab';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { installation } from './exa.ts';

const lines = (...each) => `${each.join('\n')}\n`;
const DEPLOYMENT = lines(
  ...['apiVersion: apps/v1', 'kind: Deployment', 'metadata:', '  name: shop', '  namespace: default', 'spec:'],
  ...[
    '  selector: { matchLabels: { app: shop } }',
    '  template:',
    '    metadata: { labels: { app: shop } }',
    '    spec:',
  ],
  ...['      containers:', '        - name: app', '          image: shop:7.7'],
);
/** Nine aliases at each of twelve levels. */
const BOMB = lines(
  'a0: &a0 [x]',
  ...Array.from({ length: 12 }, (_, at) => `a${at + 1}: &a${at + 1} [${Array(9).fill(`*a${at}`)}]`),
);

const onWindows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
const SAVED = {
  'with CRLF, a byte-order mark and blank rows': (text) => onWindows(`${text.replace(/\n(?=.*\n$)/, '\n\n')}\n\n`),
  "as Windows PowerShell's UTF-16": (text) => Buffer.from(onWindows(text), 'utf16le'),
};

describe.skipIf(!labHas('kubernetes') || !labHas('mlflow'))('a file as people save it', () => {
  let cluster;
  let mlflow;
  beforeAll(async () => {
    [cluster, mlflow] = await Promise.all([startCluster({ bare: true }), startMlflow()]);
    await mlflow.register({ name: 'churn', aliases: ['Production'] });
  });
  afterAll(() => Promise.all([cluster?.stop(), mlflow?.stop()]));

  /** Each has its text, the command that reads it, and what that prints only if the last line was read right. */
  const FORMATS = [
    {
      name: 'config.yaml',
      text: () => lines('# Ours', 'EXA_ADMINS: ana', 'EXA_TRUST_LEVEL: 1'),
      command: 'config get EXA_TRUST_LEVEL',
      shows: /^1$/m,
    },
    {
      name: 'kubeconfig',
      text: () => cluster.kubectl(['config', 'view', '--raw']),
      command: 'k8s list namespaces --kubeconfig FILE',
      shows: /kube-system/,
    },
    {
      name: 'dump.yaml',
      text: () => cluster.kubectl(['get', 'namespaces', '-o', 'yaml']),
      command: 'k8s list namespaces --from FILE',
      shows: /kube-system/,
    },
    { name: 'manifest.yaml', text: () => DEPLOYMENT, command: 'k8s apply -f FILE', shows: /shop:7\.7/ },
    {
      name: 'skill.md',
      text: () =>
        lines(
          '---',
          'name: queues',
          'description: Payment queues',
          'tools: [scan]',
          'keywords: [ledger]',
          '---',
          'Look at the queue.',
        ),
      bomb: `---\n${BOMB}---\nLook.\n`,
      command: 'skills new -f FILE',
      shows: /queues/,
    },
    {
      name: 'plan.yaml',
      text: () =>
        lines(
          'id: ours',
          'name: Ours',
          'phases:',
          '  - id: triage',
          '    skill_name: sre',
          '    goal: Look.',
          '    produces: [severity]',
        ),
      command: 'plans check -f FILE --json',
      shows: /"severity"/,
    },
    {
      name: 'suite.yaml',
      text: () => lines('grader: routing', 'items:', '  - question: my pod is crash looping', '    skill: sre'),
      command: 'eval FILE --json',
      shows: /"pass_rate": ?1/,
    },
    {
      name: 'samples.csv',
      text: () => lines('prediction;age', '1;30', '2;41', '3;52'),
      bomb: false,
      command: 'drift ingest churn -f FILE --json',
      shows: /"added": ?3/,
    },
  ];

  async function read({ name, command }, content) {
    const exa = installation({ KUBECONFIG: cluster.kubeconfig, MLFLOW_TRACKING_URI: mlflow.url });
    mkdirSync(exa.state);
    writeFileSync(join(exa.state, name), content);
    return exa.run(command.replace('FILE', join(exa.state, name)));
  }

  describe.each(FORMATS)('$name', (format) => {
    it.concurrent.each(Object.entries(SAVED))('reads the same %s', async (_how, save) => {
      const { stdout, stderr, status } = await read(format, save(await format.text()));
      expect([stdout + stderr, [0, 3].includes(status)]).toEqual([expect.stringMatching(format.shows), true]);
    });

    if (format.bomb !== false)
      it.concurrent('refuses an alias bomb', async () => {
        const { stderr, status } = await read(format, format.bomb ?? BOMB);
        expect([stderr, status]).toEqual([expect.stringMatching(/alias/i), expect.toBeOneOf([1, 2])]);
      });

    it.concurrent('refuses a file past its limit, and names that', async () => {
      const exa = installation({ KUBECONFIG: cluster.kubeconfig, MLFLOW_TRACKING_URI: mlflow.url });
      const file = join(exa.state, format.name);
      mkdirSync(exa.state);
      writeFileSync(file, await format.text());
      // A hole takes no room on the disk.
      truncateSync(file, 3e9);
      const { stderr, status } = await exa.run(format.command.replace('FILE', file));
      expect([stderr, status]).toEqual([expect.stringMatching(/\d+ (MB|MiB|KB|characters)/), expect.toBeOneOf([1, 2])]);
    });
  });
});
