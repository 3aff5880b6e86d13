import { NAMESPACE_FLAG, namespaceName } from '@exaops/tools-k8s/internal';
import { z } from 'zod';
import { nameField } from '../fields.ts';

export { NAMESPACE_FLAG };

export const namespaceField = namespaceName.optional().describe('Only the InferenceServices of this namespace.');

export const placeFields = {
  server: nameField.optional().describe("A server's URL, or the name of an InferenceService, if several serve it."),
  namespace: namespaceField,
};

export const percentField = z.int().min(0).max(100);
