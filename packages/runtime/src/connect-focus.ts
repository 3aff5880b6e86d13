import type { AgentOptions } from '@exaops/agent';
import { focusOf, type Kubernetes } from '@exaops/tools-k8s';
import { createModelFocus, type Mlops } from '@exaops/tools-mlops';

/** A question may name workloads, a model, or both. */
export function connectFocus(kubernetes: Kubernetes, mlops: Mlops | undefined): AgentOptions['focus'] {
  const modelFocus = mlops ? createModelFocus(mlops) : async () => [];
  return async ({ question, namespace }, signal) => {
    const [focus, reads] = await Promise.all([focusOf(kubernetes, question, signal, namespace), modelFocus(question)]);
    const components = [...focus.situation.components, ...(reads.length > 0 ? ['model'] : [])];
    return { ...focus, named: [...focus.named, ...reads], situation: { ...focus.situation, components } };
  };
}
