import { defineWrite, type Operation } from '@exaops/core';
import type { Mlops } from '../mlops.ts';
import { siteRetrain } from '../site/site-retrain.ts';
import { type Chosen, eitherContract, type Write } from '../writes/service-contract.ts';
import { prefectRetrain } from './prefect-retrain.ts';
import { type RetrainInput, retrainInput } from './retrain-input.ts';

export type { RetrainInput };

export const canRetrain = ({ prefect, controlPlane }: Mlops): boolean =>
  prefect.isConfigured || controlPlane.isConfigured;

/** Its result is `{ run }`, the id of the run. A retrain that is under way already is refused. */
export function retrainContract(mlops: Mlops): Write<RetrainInput, Chosen> {
  return eitherContract<RetrainInput>({ prefect: prefectRetrain(mlops), site: siteRetrain(mlops) }, ({ deployment }) =>
    mlops.controlPlane.isConfigured && !deployment ? 'site' : 'prefect',
  );
}

export const retrain = (mlops: Mlops): Operation =>
  defineWrite({
    name: 'retrain',
    description: 'Start a training run of a model.',
    isBacked: canRetrain(mlops),
    input: retrainInput,
    cli: { words: ['retrain'], args: ['model'] },
    http: { method: 'POST', path: '/retrain' },
    contract: retrainContract(mlops),
  });
