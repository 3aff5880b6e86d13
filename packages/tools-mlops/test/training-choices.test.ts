import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { causeOf } from '../src/training/cause.ts';
import { chooseDeployment, trainersOf } from '../src/training/choose-deployment.ts';
import { deploymentSchema } from '../src/training/deployments.ts';
import { parametersFor } from '../src/training/parameters.ts';
import { workerOf } from '../src/training/workers.ts';

function deployment(fullName, { properties = {}, required, ...rest } = {}) {
  const row = {
    id: fullName,
    name: fullName.split('/')[1],
    parameter_openapi_schema: { properties, required },
    ...rest,
  };
  return { ...deploymentSchema.parse(row), fullName, worker: { state: 'ready' } };
}
const takesModel = { properties: { model_name: {} } };

describe("a model's deployment", () => {
  const ranked = [
    deployment('a/tagged', { tags: ['model:Churn'] }),
    deployment('a/preset', { ...takesModel, parameters: { model_name: 'churn' } }),
    deployment('retrain-churn/nightly'),
    deployment('a/listed', { properties: { model: { enum: ['fraud', 'churn'] } } }),
    deployment('a/any', takesModel),
    deployment('a/borrowed', { ...takesModel, parameters: { model_name: 'fraud' } }),
  ];
  const strangers = [
    deployment('score/churn', { ...takesModel, tags: ['model:churn'] }),
    deployment('promote/any', takesModel),
    deployment('export/churn'),
    deployment('train/churn-eu'),
    deployment('a/reserved', { properties: { model_name: { default: 'churn' } }, tags: ['model:fraud'] }),
    deployment('a/other', { properties: { model: { enum: ['fraud'] } } }),
  ];

  it('is the one that meets the surest rule, whatever else there is and in any order', () => {
    fc.assert(
      fc.property(fc.shuffledSubarray([...ranked, ...strangers]), (some) => {
        expect(trainersOf('churn', some)).toEqual(ranked.filter((each) => some.includes(each)).slice(0, 1));
      }),
    );
  });

  it('is not guessed for a slip', () => {
    expect(() => chooseDeployment('chrun', ranked.slice(0, 1))).toThrow(
      expect.objectContaining({ remedy: 'Did you mean Churn?' }),
    );
  });
});

describe('the parameters of a retrain', () => {
  const properties = { model: {}, dataset: { enum: ['Jobs'] }, epochs: {}, seed: { default: 1 } };
  const flow = deployment('train/any', { properties, required: ['model', 'epochs'] });

  it('go by the names and spellings of the flow', () => {
    const input = { model: 'churn', dataset: 'jobs', dummy: false, parameters: '{"epochs":3}' };
    expect(parametersFor(input, flow)).toEqual({ model: 'churn', dataset: 'Jobs', epochs: 3 });
  });

  it.each([
    [{}, 'needs epochs'],
    [{ parameters: '{"epoch":3}' }, 'no parameter "epoch"'],
    [{ parameters: '{"epochs":3,"model":"fraud"}' }, 'another model'],
    [{ parameters: '[3]' }, 'not a JSON object'],
    [{ parameters: '{epochs:3}' }, 'not valid JSON'],
    [{ dataset: 'logs' }, 'no dataset "logs"'],
    [{ backendName: 'minio' }, 'no parameter "backend_name"'],
    [{ dummy: true }, 'no parameter is_dummy or dummy'],
  ])('refuse %o', (input, message) => {
    expect(() => parametersFor({ model: 'churn', ...input }, flow)).toThrow(message);
  });

  it('refuse a value of the wrong type, where Prefect would', () => {
    const typed = { ...flow, parameter_openapi_schema: { properties: { epochs: { type: 'integer' } } } };
    const send = (epochs, enforce_parameter_schema) => () =>
      parametersFor({ model: 'churn', parameters: JSON.stringify({ epochs }) }, { ...typed, enforce_parameter_schema });
    expect(send('3', true)).toThrow('takes a whole number for epochs, and not "3"');
    expect([send(3, true)(), send('3', false)()]).toEqual([{ epochs: 3 }, { epochs: '3' }]);
  });
});

it.each([
  ['a deployment that lags behind its queue', {}, { status: 'READY' }, false, 'ready'],
  ['a queue that lags behind its worker', {}, {}, false, 'unknown'],
  ['a queue that the workers pass over', {}, {}, true, 'none'],
  ['a paused queue', {}, { is_paused: true }, true, 'held'],
  ['a pool whose last worker has gone', { status: 'NOT_READY' }, { status: 'READY' }, true, 'none'],
  ['a pool that needs no worker', { status: 'NOT_READY', type: 'ecs:push' }, {}, false, 'ready'],
])('judges the worker of %s', (_case, pool, queue, isPoolPolled, state) => {
  const placement = {
    status: 'NOT_READY',
    pool: { name: 'gpu', type: 'process', status: 'READY', ...pool },
    queue: { name: 'default', status: 'NOT_READY', ...queue },
  };
  expect(workerOf({ ...placement, isPoolPolled }).state).toBe(state);
});

it("puts a crashed run's own logged error before how its process ended", () => {
  const logs = [
    { flow_run_id: 'a', level: 40, message: 'Traceback:\n  File "x"\nModuleNotFoundError: No module named torch' },
    { flow_run_id: 'a', level: 40, message: 'Process exited with status code: 1' },
    { flow_run_id: 'b', level: 40, message: 'KeyError: 1' },
  ];
  expect(causeOf({ id: 'a', message: 'Exited with 1.' }, logs)).toBe(
    'ModuleNotFoundError: No module named torch. Exited with 1.',
  );
  expect(causeOf({ id: 'c' }, logs)).toBe('Prefect recorded no reason.');
});
