import { defineWrite, ExaError, type Operation } from '@exaops/core';
import { kserveTraffic } from '../kserve/traffic.ts';
import type { Mlops } from '../mlops.ts';
import { eitherContract } from '../writes/service-contract.ts';
import { NAMESPACE_FLAG } from './fields.ts';
import { onePlace, requireServed } from './find-served.ts';
import { isKServe, placeOfServed } from './served.ts';
import { siteTraffic } from './site-traffic.ts';
import { type TrafficInput, trafficInput } from './split.ts';

export const traffic = (mlops: Mlops): Operation =>
  defineWrite({
    name: 'serve_traffic',
    description: "Split a model's traffic between what is live and a canary.",
    isBacked: mlops.ray.isConfigured || mlops.kubernetes.isConfigured,
    input: trafficInput,
    cli: { words: ['serve', 'traffic'], args: ['model'], short: NAMESPACE_FLAG },
    http: { method: 'POST', path: '/serve/traffic' },
    contract: eitherContract<TrafficInput>(
      { site: siteTraffic(mlops), kserve: kserveTraffic(mlops) },
      async (input, { signal }) => {
        const all = await requireServed(mlops, { ...input, signal });
        const [first, ...others] = all.filter((served) => isKServe(served) || served.protocol === 'ray');
        if (first) return isKServe(onePlace([first, ...others])) ? 'kserve' : 'site';
        throw new ExaError({
          code: 'conflict',
          message: `${placeOfServed(all[0])} cannot split traffic.`,
          remedy: 'Split it in the gateway in front, or serve the model with KServe on Knative.',
        });
      },
    ),
  });
