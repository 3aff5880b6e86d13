import { count, listOf } from '@exaops/core';
import type { Container } from 'kubernetes-types/core/v1.js';
import { z } from 'zod';
import type { PodTemplate } from '../objects.ts';
import { parseQuantity } from '../quantity.ts';
import { containerIn, containersOf } from '../state/pods.ts';
import { referencesOf } from '../state/references.ts';
import { diffTrees } from '../state/template-diff.ts';
import { withoutDefaults } from './risk-defaults.ts';

export const riskSchema = z.object({
  /** From 0 to 100: the sum of the factors. It ranks changes, and is no probability. */
  score: z.int(),
  level: z.enum(['low', 'medium', 'high', 'critical']),
  /** The weightiest first. */
  factors: z.array(z.object({ factor: z.string(), points: z.int(), reason: z.string() })),
});

export type Risk = z.infer<typeof riskSchema>;

/** A workload on one side of a change. */
export interface Deployed {
  template: PodTemplate;
  /** Absent for a DaemonSet. */
  replicas?: number | undefined;
}

/** What is absent adds nothing, so a score without it is a lower bound. */
export interface RiskFacts {
  before: Deployed;
  after: Deployed;
  /** When it goes out, in epoch milliseconds. */
  at?: number | undefined;
  /** How many objects are in the workload's blast radius. */
  dependents?: number | undefined;
  /** The revisions before this change. */
  history?: ReadonlyArray<{ number: number; template: PodTemplate; hasFailed: boolean }> | undefined;
  /** Whether no pod serves while the old ones are replaced. */
  hasDowntime?: boolean | undefined;
  /** Whether pods were missing before the change. */
  isDegraded?: boolean | undefined;
}

type Factor = [factor: string, points: number, reason: string];

const when = (isSo: unknown, ...factor: Factor): Factor[] => (isSo ? [factor] : []);

function partsOf(image = ''): { repository: string; tag: string; isPinned: boolean } {
  const [named = '', digest] = image.split('@');
  const [, repository = named, tag = 'latest'] = /^(.*):([^:/]+)$/.exec(named) ?? [];
  return { repository: repository.replace(/^docker\.io\/(library\/)?/, ''), tag, isPinned: Boolean(digest) };
}

const majorOf = (tag: string): string | undefined => /^v?(\d{1,3})(?:[.-]|$)/.exec(tag)?.[1];

function containerFactors(old: Container | undefined, next: Container): Factor[] {
  if (!old) return [['image', 30, `it adds the container ${next.name}`]];
  const [from, to] = [partsOf(old.image), partsOf(next.image)];
  const isNew = old.image !== next.image;
  const isMoved = from.repository !== to.repository;
  const [oldMajor, newMajor] = [majorOf(from.tag), majorOf(to.tag)];
  const [oldLimit = 0, newLimit = 0] = [old, next].map(
    ({ resources }) => parseQuantity(resources?.limits?.memory) || Number.POSITIVE_INFINITY,
  );
  return [
    ...when(isMoved, 'image', 30, `the image comes from another repository, ${to.repository}`),
    ...when(
      isNew && !isMoved,
      'image',
      10,
      `the image changes to ${from.tag === to.tag ? 'another digest' : `tag ${to.tag}`}`,
    ),
    ...when(
      !isMoved && oldMajor && newMajor && oldMajor !== newMajor,
      'major version',
      10,
      `version ${oldMajor} becomes ${newMajor}`,
    ),
    ...when(
      isNew && !to.isPinned && /^(latest|main|master|stable|edge|nightly|dev)$/.test(to.tag),
      'moving tag',
      10,
      `the tag ${to.tag} may mean another image at each pull`,
    ),
    ...when(newLimit < oldLimit, 'less memory', 15, `the memory limit falls to ${next.resources?.limits?.memory}`),
  ];
}

const configOf = ({ spec }: PodTemplate): string[] => referencesOf(spec).map(({ kind, name }) => `${kind} ${name}`);

function templateFactors(facts: RiskFacts, paths: readonly string[]): Factor[] {
  const [before, after] = [facts.before.template, facts.after.template];
  const touches = (pattern: RegExp): boolean => paths.some((path) => pattern.test(path));
  const [oldConfig, newConfig] = [configOf(before), configOf(after)];
  const config = [...new Set([...oldConfig, ...newConfig])].filter(
    (each) => oldConfig.includes(each) !== newConfig.includes(each),
  );
  const dropped = containersOf(before).find(({ name }) => !containerIn(after, name));
  const specOf = ({ spec }: PodTemplate): PodTemplate => withoutDefaults({ spec });
  const repeated =
    touches(/^spec/) &&
    facts.history?.find(
      ({ hasFailed, template }) => hasFailed && diffTrees(specOf(template), specOf(after)).length === 0,
    );
  return [
    ...containersOf(after).flatMap((next) => containerFactors(containerIn(before, next.name), next)),
    ...when(dropped, 'image', 30, `it removes the container ${dropped?.name}`),
    ...when(touches(/\]\.resources\./), 'resources', 15, 'requests or limits change'),
    ...when(config.length > 0, 'config', 10, `it starts or stops using ${listOf(config.slice(0, 3))}`),
    ...when(touches(/\]\.(env|envFrom|volumeMounts)\b|^spec\.volumes/), 'config', 10, 'variables or mounts change'),
    ...when(
      touches(/\]\.(command|args|ports|lifecycle|\w+Probe)\b/),
      'start-up',
      10,
      'the command, ports or probes change',
    ),
    ...when(
      touches(/securityContext|^metadata\.labels|^spec\.(serviceAccountName|nodeSelector|affinity|tolerations|host)/),
      'placement',
      10,
      "the pods' labels, rights or nodes change",
    ),
    ...when(repeated, 'failed before', 30, `revision ${repeated ? repeated.number : ''} was the same, and failed`),
    ...when(facts.hasDowntime, 'downtime', 15, 'no pod serves while the old ones are replaced'),
    ...when(
      after.spec?.containers.every(({ readinessProbe }) => !readinessProbe),
      'no readiness probe',
      10,
      'with no readiness probe, a broken pod replaces a working one',
    ),
  ];
}

function replicaFactors(from: number, to: number): Factor[] {
  const reason = `replicas go from ${from} to ${to}`;
  if (to === 0) return [['replicas', 50, `${reason}, and nothing is left to serve`]];
  return [['replicas', to === 1 && from > 1 ? 25 : to <= from / 2 ? 15 : 5, reason]];
}

function settingFactors({ at, dependents = 0, history = [], isDegraded }: RiskFacts): Factor[] {
  const hour = new Date(at ?? Number.NaN).getUTCHours();
  const failed = history.filter(({ hasFailed }) => hasFailed).length;
  const rate = failed / history.length;
  return [
    ...when(hour < 9 || hour > 17, 'hour', hour < 6 || hour > 22 ? 15 : 5, 'it is outside working hours in UTC'),
    ...when(
      rate > 0.1,
      'history',
      rate > 0.3 ? 20 : 10,
      `${failed} of ${count(history.length, 'earlier revision')} failed`,
    ),
    ...when(dependents > 5, 'dependents', dependents > 10 ? 15 : 5, `${dependents} objects depend on it`),
    ...when(isDegraded, 'degraded', 10, 'not all of its pods are ready'),
  ];
}

/** How risky a change to a workload is. Each factor counts once, at its worst, and no change scores 0. */
export function scoreRisk(facts: RiskFacts): Risk {
  const { before, after } = facts;
  const paths = diffTrees(withoutDefaults(before.template), withoutDefaults(after.template)).map(({ path }) => path);
  const [from = 0, to = from] = [before.replicas, after.replicas];
  const all = [
    ...(paths.length > 0 ? templateFactors(facts, paths) : []),
    ...(from === to ? [] : replicaFactors(from, to)),
    ...(paths.length > 0 || from !== to ? settingFactors(facts) : []),
  ];
  const factors = all
    .sort((a, b) => b[1] - a[1])
    .filter(([factor], at) => all.findIndex(([other]) => other === factor) === at)
    .map(([factor, points, reason]) => ({ factor, points, reason }));
  const score = Math.min(
    100,
    factors.reduce((sum, { points }) => sum + points, 0),
  );
  return { score, level: score >= 70 ? 'critical' : score >= 50 ? 'high' : score >= 25 ? 'medium' : 'low', factors };
}
