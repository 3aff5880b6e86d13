import { didYouMean, ExaError } from '@exaops/core';
import { givenAs, isAmong, taggedAs } from './conventions.ts';
import { choicesFor, type Deployment, namedBy, namesOf, parameterFor } from './deployments.ts';

const wordsOf = (text: string): string[] =>
  text
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

const TRAINING_WORD = /^((re)?train(ing|er)?|fit|finetune)$/;
const FILLER = /^(flow|pipeline|model|deployment|daily|nightly|weekly|monthly|scheduled|manual)$/;

const saysTraining = ({ fullName }: Deployment): boolean => wordsOf(fullName).some((word) => TRAINING_WORD.test(word));

/** `train/churn` and `retrain-churn/nightly` are churn's. `score/churn` and `train/churn-eu` are not. */
function isNamedFor(model: string, deployment: Deployment): boolean {
  const telling = (name: string): string =>
    wordsOf(name)
      .filter((word) => !TRAINING_WORD.test(word) && !FILLER.test(word))
      .join(' ');
  const wanted = telling(model);
  const parts = deployment.fullName.split('/').map(telling);
  if (wanted === '' || !parts.includes(wanted)) return false;
  return saysTraining(deployment) || parts.every((part) => part === '' || part === wanted);
}

const OTHER_WORK = /^(scor(e|ing)|predict(ion)?s?|infer(ence)?|serv(e|ing)|eval(uate|uation)?|promote|monitor(ing)?)$/;

/** A flow that scores or promotes takes a model's name too. */
export const mayTrain = (deployment: Deployment): boolean =>
  saysTraining(deployment) || !wordsOf(deployment.fullName).some((word) => OTHER_WORK.test(word));

export const takesAnyModel = (deployment: Deployment): boolean =>
  Boolean(parameterFor('model', deployment)) &&
  taggedAs('model', deployment.tags).length === 0 &&
  !choicesFor('model', deployment);

/** The deployments that could train a model: those that meet the surest rule that any meets. */
export function trainersOf(model: string, deployments: readonly Deployment[]): Deployment[] {
  const isFree = (each: Deployment): boolean => !givenAs('model', each.parameters);
  const rules: Array<(each: Deployment) => boolean> = [
    (each) => isAmong(model, taggedAs('model', each.tags)),
    (each) => isAmong(model, [givenAs('model', each.parameters)]),
    (each) => isNamedFor(model, each) && isFree(each) && taggedAs('model', each.tags).length === 0,
    (each) => isFree(each) && isAmong(model, namedBy('model', each)),
    (each) => takesAnyModel(each) && isFree(each),
    takesAnyModel,
  ];
  const candidates = deployments.filter(mayTrain);
  const rule = rules.find((each) => candidates.some(each));
  return rule ? candidates.filter(rule) : [];
}

export function chooseDeployment(model: string, deployments: readonly Deployment[]): Deployment {
  const found = trainersOf(model, deployments);
  if (found[0] && found.length === 1) return found[0];
  if (found.length > 1)
    throw new ExaError({
      code: 'invalid_input',
      message: `Several deployments could train ${model}.`,
      remedy: `Choose ${namesOf(found, 'or')} with --deployment.`,
    });
  const models = deployments.flatMap((deployment) => namedBy('model', deployment));
  const otherwise =
    deployments.length > 0
      ? `Tag its deployment model:${model}, or choose ${namesOf(deployments, 'or')} with --deployment.`
      : 'Deploy its training flow first.';
  throw new ExaError({
    code: 'not_found',
    message: `No deployment in Prefect is known to train ${JSON.stringify(model)}.`,
    remedy: didYouMean(model, models, otherwise),
  });
}
