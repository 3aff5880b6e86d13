import { type Call, defineRead, defineWrite, type Operation, table } from '@exaops/core';
import {
  describeRollout,
  leftOut,
  logsOperation,
  namespaceName,
  placeOf,
  refOf,
  rolloutOf,
} from '@exaops/tools-k8s/internal';
import { z } from 'zod';
import { limitField, nameField } from '../fields.ts';
import type { Mlops } from '../mlops.ts';
import type { Signal } from '../services/wire.ts';
import { linesOf, tailField } from '../training/logs.ts';
import { nothingToChange } from '../writes/service-contract.ts';
import {
  containerContract,
  containerPath,
  describeContainer,
  findContainer,
  listContainers,
  type Verb,
} from './containers.ts';
import { findWorkload, listWorkloads, resourceOf } from './workloads.ts';

const namespace = namespaceName.optional().describe('In a cluster: only this namespace.');

const named = z.object({ service: nameField.describe('The name of the service, such as mlflow.'), namespace });
const short = { namespace: 'n' };

const isBacked = ({ dashboard, kubernetes }: Mlops): boolean => dashboard.isConfigured || kubernetes.isConfigured;

const serviceSchema = z.object({
  name: z.string(),
  namespace: z.string().optional(),
  product: z.string().optional(),
  state: z.enum(['up', 'stopped', 'unwell']),
  detail: z.string(),
  image: z.string().optional(),
});

async function listServices(
  mlops: Mlops,
  only: string | undefined,
  signal: Signal,
): Promise<Array<z.infer<typeof serviceSchema>>> {
  if (mlops.dashboard.isConfigured)
    return (await listContainers(mlops, signal)).map((container) => {
      const { name, display_name: product, status, health = 'none', uptime, image } = container;
      const isWell = status === 'running' && ['healthy', 'none'].includes(health);
      const state = isWell ? 'up' : ['exited', 'created'].includes(status) ? 'stopped' : 'unwell';
      return { name, product, state, detail: describeContainer(container) + (uptime ? `, up ${uptime}` : ''), image };
    });
  return (await listWorkloads(mlops, only, signal)).map(({ object, product }) => {
    const rollout = rolloutOf(object);
    const state = rollout.desired === 0 ? 'stopped' : rollout.isComplete ? 'up' : 'unwell';
    const image = object.spec?.template.spec?.containers[0]?.image;
    return { ...refOf(object), product, state, detail: describeRollout(rollout), image };
  });
}

const list = (mlops: Mlops): Operation =>
  defineRead({
    name: 'services_list',
    description: "List the ML platform's services and whether each is up.",
    isBacked: isBacked(mlops),
    input: z.object({ namespace, limit: limitField(50) }),
    output: z.object({ services: z.array(serviceSchema), total: z.int() }),
    cli: { words: ['services', 'list'], short },
    http: { method: 'GET', path: '/services' },
    async run({ namespace: only, limit }, { signal }) {
      const services = await listServices(mlops, only, signal);
      services.sort((a, b) => Number(a.state === 'up') - Number(b.state === 'up') || a.name.localeCompare(b.name));
      return { services: services.slice(0, limit), total: services.length };
    },
    present({ services, total }, style) {
      if (total === 0) return 'No service of an ML platform was recognised.';
      const marks = { up: style.good, stopped: style.warn, unwell: style.bad };
      const rows = services.map(({ name, namespace: place, product = '-', state, detail, image = '-' }) => [
        place ? `${name} -n ${place}` : name,
        product,
        marks[state](state),
        detail,
        image,
      ]);
      return (
        table(style, ['SERVICE', 'PRODUCT', 'STATE', 'DETAIL', 'IMAGE'], rows) + leftOut(rows.length, total, style)
      );
    },
  });

const logsInput = named.extend({ tail: tailField.default(100).describe('The most lines.') });
const logSchema = z.object({ source: z.string(), lines: z.array(z.string()), omitted: z.string().optional() });

async function readLog(
  mlops: Mlops,
  input: z.output<typeof logsInput>,
  call: Call,
): Promise<z.infer<typeof logSchema>> {
  const { signal } = call;
  const { tail } = input;
  if (mlops.dashboard.isConfigured) {
    const { name } = await findContainer(mlops, input.service, signal);
    const request = { path: containerPath(name, 'logs'), query: { lines: tail }, signal };
    const { logs: text } = await mlops.dashboard.json(request, z.object({ logs: z.string() }));
    return { source: name, lines: linesOf(call.redact(text)) };
  }
  const object = await findWorkload(mlops, input, signal);
  const read = logsOperation(mlops.kubernetes) as Operation & {
    effect: 'read';
  };
  const asked = read.input.parse({ resource: resourceOf(object), namespace: object.metadata.namespace, tail });
  const { pod, ...log } = logSchema
    .omit({ source: true })
    .extend({ pod: z.string() })
    .parse(await read.run(asked, call));
  return { source: `pod ${pod}`, ...log };
}

const logs = (mlops: Mlops): Operation =>
  defineRead({
    name: 'services_logs',
    description: "Read the end of an ML service's log.",
    isBacked: isBacked(mlops),
    input: logsInput,
    output: logSchema,
    cli: { words: ['services', 'logs'], args: ['service'], short },
    http: { method: 'GET', path: '/services/logs' },
    run: (input, call) => readLog(mlops, input, call),
    present: ({ source, lines, omitted = lines.length === 0 ? 'It has no lines.' : '' }, style) =>
      [style.dim(`Log of ${source}. ${omitted}`.trimEnd()), ...lines].join('\n'),
  });

const replicas = z.int().min(1).max(100).default(1).describe('In a cluster: how many pods to start.');

const control =
  (verb: Verb, description: string) =>
  (mlops: Mlops): Operation => {
    const input: z.ZodObject<typeof named.shape> = verb === 'start' ? named.extend({ replicas }) : named;
    const declared = {
      name: `services_${verb}`,
      description,
      isBacked: isBacked(mlops),
      input,
      cli: { words: ['services', verb], args: ['service'], short },
      http: { method: 'POST', path: `/services/${verb}` },
    } as const;
    if (mlops.dashboard.isConfigured) return defineWrite({ ...declared, contract: containerContract(mlops, verb) });
    return defineWrite({
      ...declared,
      async propose(asked: z.output<typeof named> & { replicas?: number }, { signal }, { write }) {
        const object = await findWorkload(mlops, asked, signal);
        const workload = { resource: resourceOf(object), namespace: object.metadata.namespace };
        if (verb === 'restart') return write({ operation: 'k8s_restart', input: workload });
        if (verb === 'start' && rolloutOf(object).desired > 0)
          throw nothingToChange(`${placeOf(refOf(object))} is started already.`);
        return write({ operation: 'k8s_scale', input: { ...workload, replicas: asked.replicas ?? 0 } });
      },
    });
  };

export const SERVICE_OPERATIONS = [
  list,
  logs,
  control('start', 'Start a service of the ML platform.'),
  control('stop', 'Stop a service of the ML platform.'),
  control('restart', 'Restart a service of the ML platform.'),
];
