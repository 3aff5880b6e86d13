import type { Mlops } from '../mlops.ts';
import { type Chosen, eitherContract, type Write } from '../writes/service-contract.ts';
import { prefectRetrain } from './prefect-retrain.ts';
import type { RetrainInput } from './retrain-input.ts';

export type { RetrainInput };

export const canRetrain = ({ prefect, controlPlane }: Mlops): boolean =>
  prefect.isConfigured || controlPlane.isConfigured;

/** Its result is `{ run }`, the id of the run. A retrain that is under way already is refused with `conflict`. */
export function retrainContract(mlops: Mlops): Write<RetrainInput, Chosen> {
  return eitherContract<RetrainInput>({ prefect: prefectRetrain(mlops) }, () => 'prefect');
}
