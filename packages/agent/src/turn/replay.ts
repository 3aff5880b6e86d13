import { ExaError, recordedStepSchema } from '@exaops/core';
import { commandLine } from '@exaops/core/surface';
import { z } from 'zod';
import { inputOfModel } from './input-of-model.ts';
import type { Observation } from './observe.ts';
import type { Turn } from './turn.ts';

export const recordingSchema = z.array(recordedStepSchema).max(200);

/** The results of an earlier turn, which take the place of every tool. */
export type Recording = z.output<typeof recordingSchema>;

/** What plain code had found before the model's first call. */
export function replayOpening({ executor, trail }: Turn, recording: Recording): string[] {
  return recording
    .filter(({ opens }) => opens)
    .map((step) => {
      const { operation, command = operation, result, isError = false } = executor.redactor.value(step);
      trail.beginStep(operation).end(result, isError);
      return `$ ${command}\n${isError ? 'Failed: ' : ''}${result}`;
    });
}

function resultOf(
  { executor, record }: Turn,
  recording: Recording,
  request: { operation: string; input: unknown },
): Observation {
  const { operation } = request;
  const input = inputOfModel(executor, request);
  record.offered.push(executor.command({ operation, input }));
  if (executor.operation(operation).effect === 'write')
    return { text: 'That is proposed, and awaits a yes.', isError: false };
  // The recorded command may have another program's name before it, and its cluster's flags after.
  const words = commandLine(executor.spec(operation), input, []).split(' ');
  const step = recording.find(
    (each) => each.operation === operation && words.every((word) => each.command?.split(' ').includes(word)),
  );
  if (!step) return { text: 'This is a replay, whose recording has no result for that call.', isError: true };
  return { text: executor.redactor.text(step.result), isError: step.isError ?? false };
}

/** Answers a call from the recording. Nothing runs. */
export function replayCall(
  turn: Turn,
  recording: Recording,
  request: { operation: string; input: unknown },
): Observation {
  const { end } = turn.trail.beginStep(request.operation);
  let observation: Observation;
  try {
    observation = resultOf(turn, recording, request);
  } catch (error) {
    if (!ExaError.isInstance(error)) throw error;
    observation = { text: `${error.message} ${error.remedy}`, isError: true };
  }
  end(observation.text, observation.isError);
  return observation;
}
