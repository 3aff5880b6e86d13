import { ExaError } from '@exaops/core';
import { type EditChange, placeOf, refOf } from '@exaops/tools-k8s/internal';
import type { Mlops } from '../mlops.ts';
import { aliasNamed, findModel, versionAt } from '../registry/models.ts';
import { versionText } from '../serving/served.ts';
import { sharesOf, type TrafficInput } from '../serving/split.ts';
import { nothingToChange, type Write } from '../writes/service-contract.ts';
import { PERCENT, stableRevision } from './rest-of-traffic.ts';
import { requireSplitting, rolloutContract } from './rollout-contract.ts';

export const kserveTraffic = (mlops: Mlops): Write<TrafficInput, EditChange> =>
  rolloutContract<TrafficInput>(mlops, async (input, service, signal) => {
    const { object, wanted } = service;
    const place = placeOf(refOf(object));
    const shares = sharesOf(input, { live: 'production', canary: 'canary' });
    requireSplitting(service);
    const stable = stableRevision(service);
    const before = object.spec?.predictor?.canaryTrafficPercent;
    if (!stable || (wanted.version && stable.version === wanted.version && (before ?? 100) === 100))
      throw new ExaError({
        code: 'conflict',
        message: `${place} has ${stable ? `${versionText(stable.version)} in both its last revisions` : 'one revision'}, so there is nothing to split between.`,
        remedy: 'Deploy another version with --canary.',
      });
    const [canary, live] = [versionText(wanted.version), versionText(stable.version)];
    const model =
      input.split && wanted.model && mlops.mlflow.isConfigured
        ? await findModel(mlops, wanted.model, signal)
        : undefined;
    let percent = 0;
    for (const [name, share] of shares) {
      const aliased = model && versionAt(model, aliasNamed(model, name) ?? '');
      const typed = aliased ? `v${aliased}` : name.toLowerCase().replace(/^(?=\d)/, 'v');
      if (typed === canary || typed === 'canary') percent += share;
      else if (typed !== live && typed !== 'production')
        throw new ExaError({
          code: 'invalid_input',
          message: `${name} is not served by ${place}.`,
          remedy: `It splits between ${live} and the canary, ${canary}.`,
        });
    }
    if (percent === (before ?? 100)) throw nothingToChange(`${canary} already gets ${percent}% at ${place}.`);
    return {
      summary: `Send ${percent}% to ${canary} and ${100 - percent}% to ${live} at ${place}`,
      // Without the field, the next version is rolled out in full, as before the canary.
      values: { [PERCENT]: percent === 100 ? null : percent },
      warnings:
        (before ?? 100) === 100
          ? [`So far ${canary} has all the traffic. This brings back ${live}, the revision before it.`]
          : [],
    };
  });
