import { didYouMean, ExaError, listOf } from '@exaops/core';
import { KINDS, listAll, type ObjectOf, placeOf, refOf } from '@exaops/tools-k8s/internal';
import type { Mlops } from '../mlops.ts';
import type { Signal } from '../services/wire.ts';

type Workload = ObjectOf['Deployment' | 'StatefulSet'];

/** By the word in a label, name or image that gives each away. */
const PRODUCTS = new Map(
  Object.entries({
    mlflow: 'MLflow',
    prefect: 'Prefect',
    prefecthq: 'Prefect',
    kserve: 'KServe',
    modelmesh: 'KServe',
    ray: 'Ray',
    kuberay: 'Ray',
    rayproject: 'Ray',
    minio: 'MinIO',
    mlserver: 'MLServer',
    seldon: 'Seldon',
    tritonserver: 'Triton',
    torchserve: 'TorchServe',
    vllm: 'vLLM',
    bentoml: 'BentoML',
    kubeflow: 'Kubeflow',
    feast: 'Feast',
    jupyterhub: 'JupyterHub',
    examlops: 'ExaMLOps',
  }),
);

/** Which part of an ML platform a workload is, if any. A sidecar's image does not make it one. */
export function productOf({ metadata: { name, labels = {} }, spec }: Workload): string | undefined {
  const label = (key: string): string | undefined => labels[`app.kubernetes.io/${key}`];
  const image = spec?.template.spec?.containers[0]?.image?.replace(/^[^/]*[.:][^/]*\//, '').replace(/[:@].*/, '');
  const inferenceService = 'serving.kserve.io/inferenceservice' in labels ? 'kserve' : '';
  const words = [label('name'), inferenceService, image, name, label('part-of'), label('instance')]
    .join(' ')
    .toLowerCase()
    .replaceAll('x-ray', '')
    .split(/[^a-z\d]+/);
  return words.map((word) => PRODUCTS.get(word)).find(Boolean);
}

export interface PlatformWorkload {
  object: Workload;
  product: string;
}

export async function listWorkloads(
  { kubernetes }: Mlops,
  namespace: string | undefined,
  signal: Signal,
): Promise<PlatformWorkload[]> {
  if (!kubernetes.isConfigured)
    throw new ExaError({
      code: 'not_configured',
      message: "Services are a dashboard's containers or a cluster's workloads, and neither is set up.",
      remedy: 'Set KUBECONFIG or DASHBOARD_URL.',
    });
  const source = await kubernetes.source();
  const lists = await Promise.all(
    [KINDS.Deployment, KINDS.StatefulSet].map((kind) => listAll(source, kind, { namespace, signal })),
  );
  return (lists.flat() as Workload[]).flatMap((object) => {
    const product = productOf(object);
    return product ? { object, product } : [];
  });
}

/** By its name, as KIND/NAME, or by its product if only one workload is of it. */
export async function findWorkload(
  mlops: Mlops,
  { service, namespace }: { service: string; namespace?: string | undefined },
  signal: Signal,
): Promise<Workload> {
  const all = await listWorkloads(mlops, namespace, signal);
  const typed = service.toLowerCase();
  const named = all.filter(({ object }) => [object.metadata.name, resourceOf(object)].includes(typed));
  const found = named.length > 0 ? named : all.filter(({ product }) => product.toLowerCase() === typed);
  if (found[0] && found.length === 1) return found[0].object;
  if (found.length > 1)
    throw new ExaError({
      code: 'invalid_input',
      message: `${service} could be ${listOf(
        found.slice(0, 10).map(({ object }) => placeOf(refOf(object))),
        'or',
      )}.`,
      remedy: 'Give its name and --namespace.',
    });
  throw new ExaError({
    code: 'not_found',
    message: `No workload of the ML platform is named ${JSON.stringify(service)}.`,
    remedy: didYouMean(
      typed,
      all.map(({ object }) => object.metadata.name),
      'See them with exa services list. For any other workload, use exa k8s.',
    ),
  });
}

export const resourceOf = ({ kind, metadata }: Workload): string => `${kind.toLowerCase()}/${metadata.name}`;
