import { defineWrite, ExaError, type Operation } from '@exaops/core';
import { placeOf, raisedMemory, refOf } from '@exaops/tools-k8s/internal';
import { z } from 'zod';
import { nameField } from '../fields.ts';
import type { Mlops } from '../mlops.ts';
import { NAMESPACE_FLAG, namespaceField } from '../serving/fields.ts';
import { storageOf } from './inference-service.ts';
import { rolloutContract } from './rollout-contract.ts';

const input = z.object({ server: nameField.describe('The name of the InferenceService.'), namespace: namespaceField });

export const raiseMemory = (mlops: Mlops): Operation =>
  defineWrite({
    name: 'serve_raise_memory',
    description: "Raise the memory limit of a KServe InferenceService's predictor.",
    isBacked: mlops.kubernetes.isConfigured,
    input,
    cli: { words: ['serve', 'raise-memory'], args: ['server'], short: NAMESPACE_FLAG },
    http: { method: 'POST', path: '/serve/raise-memory' },
    contract: rolloutContract<z.output<typeof input>>(mlops, (_input, { object }) => {
      const place = placeOf(refOf(object));
      const storage = storageOf(object);
      const limit = storage?.runtime.resources?.limits?.memory;
      const raised = raisedMemory(limit);
      if (!storage || !raised)
        throw new ExaError({
          code: 'conflict',
          message: limit ? `The limit of ${place} is already ${limit}.` : `${place} sets no memory limit of its own.`,
          remedy: 'Set one in its manifest.',
        });
      return {
        summary: `Raise the memory limit of ${place} from ${limit} to ${raised}`,
        values: { [`${storage.at}/resources/limits/memory`]: raised },
      };
    }),
  });
