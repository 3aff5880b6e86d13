import { type Finding, nameOf } from '@exaops/core';
import type { ObjectOf, PodTemplate } from '../objects.ts';
import { parseQuantity, raisedMemory } from '../quantity.ts';
import { downCondition } from '../state/nodes.ts';
import { containerIn } from '../state/pods.ts';
import { revisionsOf } from '../state/revisions.ts';
import { rolloutObjectOf } from '../state/workloads.ts';
import { commandFor, type Question } from './answer.ts';
import { isBlamedOnRollout } from './factors.ts';
import { surroundingsOf } from './surroundings.ts';

const killedIn = ({ evidence }: Finding): string | undefined =>
  evidence.map(({ observation }) => /^The memory limit of (\S+) is /.exec(observation)?.[1]).find(Boolean);

/** The container that was OOM-killed. */
export const container: Question = async (_kubernetes, finding) => {
  const name = killedIn(finding);
  return name ? { text: name, commands: [] } : undefined;
};

/** `raise` if doubling the limit is the cure, and `other` if it would only hide a bad rollout or cannot be done. */
export const memoryRemedy: Question = async (kubernetes, finding, call) => {
  const { fix, resource } = finding;
  const name = killedIn(finding);
  if (!name) return undefined;
  // This is a conclusion, which no command prints.
  const commands: string[] = [];
  if (fix?.operation === 'k8s_raise_memory')
    return { text: 'No recent rollout explains it, so it needs a higher limit.', value: 'raise', commands };
  if (isBlamedOnRollout(finding)) {
    const { root, look } = await surroundingsOf(kubernetes, resource, ['ControllerRevision'], call.signal);
    const object = rolloutObjectOf(root);
    const revisions = object ? revisionsOf(object, look) : [];
    const limitIn = (template: PodTemplate = {}): string | undefined =>
      containerIn(template, name)?.resources?.limits?.memory;
    const now = limitIn(revisions[0]?.template);
    const before = limitIn(revisions.find(({ number }) => number === fix?.input.toRevision)?.template);
    const was = parseQuantity(before);
    // Unlike a rollback, this keeps whatever else the rollout brought.
    if (parseQuantity(now) < was && was <= parseQuantity(raisedMemory(now)))
      return { text: `A rollout lowered the limit from ${before}, which doubling restores.`, value: 'raise', commands };
  }
  return { text: fix?.summary ?? 'Exa cannot raise its limit.', value: 'other', commands };
};

/** Only a node that is `open` is helped by a cordon. To cordon one that is `down` would pass it off as being serviced. */
export const nodeState: Question = async (kubernetes, { resource }, call) => {
  if (resource.kind !== 'Node') return undefined;
  const { root } = await surroundingsOf(kubernetes, resource, ['Node'], call.signal);
  const node = root.object as ObjectOf['Node'] | undefined;
  if (!node) return undefined;
  const commands = [commandFor('k8s_describe', resource, call)];
  if (downCondition(node)) return { text: 'It is down, and takes no pods.', value: 'down', commands };
  return node.spec?.unschedulable
    ? { text: 'It is cordoned.', value: 'cordoned', commands }
    : { text: 'It is ready, and not cordoned.', value: 'open', commands };
};

/** What a fix to the running object leaves undone. */
export const prevention: Question = async (_kubernetes, finding) => {
  const { resource, fix, advice } = finding;
  const name = nameOf(resource);
  const told = (...lines: Array<string | undefined>) => ({ text: lines.filter(Boolean).join('\n'), commands: [] });
  if (isBlamedOnRollout(finding))
    return told(
      `Correct the faulty revision where ${name} is deployed from. A fix in the cluster leaves that source as it is, and deploying it again brings the fault back.`,
    );
  if (fix?.operation.endsWith('_raise_memory'))
    return told(
      `Put a higher limit in the source that ${name} is deployed from. The next deployment takes back a raise in the cluster.`,
      'Find what uses the memory. If it is a leak, a higher limit only delays the next kill.',
    );
  return resource.kind === 'Node' ? told(advice, `If ${name} is cordoned, uncordon it once it is sound.`) : undefined;
};
