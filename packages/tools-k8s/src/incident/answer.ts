import { type Call, ExaError, type Finding, nameOf, type ResourceRef } from '@exaops/core';
import { knownKind } from '../kinds.ts';
import type { Kubernetes } from '../kubernetes.ts';

/** What plain code can tell a plan about a finding. */
export interface Answer {
  /** One statement a line. */
  text: string;
  /** What a plan branches on. False says that the answer is "none". */
  value?: string | boolean;
  commands: string[];
  /** Those of its lines that have a time, for a timeline. */
  moments?: Array<{ at: string; text: string; isLinked: boolean }>;
}

/** Gives nothing if the question does not apply to the finding, and rejects if Exa could not see. */
export type Question = (kubernetes: Kubernetes, finding: Finding, call: Call) => Promise<Answer | undefined>;

export const unseen = (message: string): ExaError =>
  new ExaError({ code: 'unavailable', message, remedy: 'Let Exa see it, and run the plan again.' });

export const isClusterObject = (resource: ResourceRef): boolean => Boolean(resource.namespace || knownKind(resource));

export const commandFor = (operation: string, resource: ResourceRef, call: Call): string =>
  call.command({ operation, input: { resource: nameOf(resource), namespace: resource.namespace } });
