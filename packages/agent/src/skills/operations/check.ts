import { clip, count, defineControl, type Operation, type Scenario } from '@exaops/core';
import type { Router } from '@exaops/router';
import { z } from 'zod';
import { offeredTools } from '../../turn/tools.ts';
import { routerOf } from '../catalogue.ts';
import type { Skills } from '../create-skills.ts';
import { isNamedBy, MAX_FILE_CHARACTERS, type Skill, toolsOf, withEveryTool } from '../skill.ts';
import { versionOf, versionsOf } from '../versions.ts';
import { catalogueFor, nameField, versionField } from './common.ts';
import { parseSent } from './parse-sent.ts';

const failureSchema = z.object({ skill: z.string(), problem: z.string() });
type Failure = z.output<typeof failureSchema>;

function toolProblems(skill: Skill, operations: readonly Operation[]): string[] {
  const usable = toolsOf(skill, operations);
  return skill.tools
    .filter((pattern) => !usable.some(({ name }) => isNamedBy(pattern, name)))
    .map((pattern) => {
      const named = operations.find(({ name }) => isNamedBy(pattern, name));
      const why = !named
        ? 'does not exist'
        : named.audience === 'people'
          ? 'is for people only'
          : 'is a write, and writes is not true';
      return `The tool ${pattern} ${why}.`;
    });
}

function scenarioProblem(
  scenario: Scenario,
  owner: Skill,
  router: Router,
  operations: readonly Operation[],
): string | undefined {
  const { question, previous, skill: wanted = owner.name, also, tools } = scenario;
  const { skill = '' } = router.route(question, { previous });
  const quoted = JSON.stringify(clip(question, 100));
  if (![wanted, ...also].includes(skill)) return `${quoted} goes to ${skill}, and not to ${wanted}.`;
  const offered = offeredTools(router, owner, operations, { text: question }).map(({ name }) => name);
  const missing = tools.filter((tool) => !offered.includes(tool));
  return missing.length > 0 ? `${quoted} is not offered ${missing.join(', ')}.` : undefined;
}

export const testOperation = (skills: Skills): Operation =>
  defineControl({
    name: 'skills_test',
    description:
      "Check that skills' tools exist and their scenarios are routed right, with a draft in place. It needs no model.",
    audience: 'anyone',
    input: z.object({
      name: nameField.optional().describe('The skill. Default: all that are in use.'),
      version: versionField.describe('A stored version of it. Default: the newest.'),
      text: z.string().max(MAX_FILE_CHARACTERS).optional().describe('A skill.md to try without saving it.'),
    }),
    output: z.object({ checks: z.int(), failures: z.array(failureSchema) }),
    access: { reach: 'shared' },
    cli: { words: ['skills', 'test'], args: ['name'], file: 'text' },
    http: { method: 'POST', path: '/skill-tests' },
    async run({ name, version, text }, call, executor) {
      // A skill is right or wrong whichever services are set up here.
      const { operations } = withEveryTool(executor);
      const catalogue = await (name || text ? catalogueFor(skills, call) : skills.current(call.tenant));
      const versions = name ? await versionsOf(await skills.db(), call.tenant, name) : [];
      const stored = versionOf(versions, name ?? 'every skill', version);
      const files =
        text === undefined
          ? stored?.files
          : { ...(stored ?? catalogue.skills.get(name ?? ''))?.files, 'skill.md': text };
      const subject = files ? parseSent(files) : name ? catalogue.named(name) : undefined;
      const all = new Map<string, Skill>(catalogue.skills);
      const router =
        files && subject ? routerOf(all.set(subject.name, subject).values(), catalogue.state) : catalogue.router();

      const results: Array<Failure | undefined> = subject
        ? []
        : catalogue.problems.map(({ message, remedy }) => ({ skill: 'not loaded', problem: `${message} ${remedy}` }));
      for (const skill of all.values()) {
        const isTested = !subject || skill.name === subject.name;
        const problems = isTested ? toolProblems(skill, operations) : [];
        if (isTested && skill.scenarios.length + skill.examples.length === 0)
          problems.push('It has no examples and no scenarios to try.');
        const own =
          skill.scenarios.length > 0 || !isTested
            ? skill.scenarios
            : skill.examples.map((question) => ({ question, also: [], tools: [] }));
        const outcomes = own.flatMap((scenario) => {
          const problem = scenarioProblem(scenario, skill, router, operations);
          // Another skill's scenario counts against this one only if it passed before.
          return isTested || (files && !scenarioProblem(scenario, skill, catalogue.router(), operations))
            ? [problem]
            : [];
        });
        results.push(
          ...[...problems, ...outcomes].map((problem) => (problem ? { skill: skill.name, problem } : undefined)),
        );
      }
      return { checks: results.length, failures: results.filter((result) => result !== undefined) };
    },
    failed: ({ failures }) => failures.length > 0,
    present: ({ checks, failures }, style) =>
      [
        ...failures.map(({ skill, problem }) => style.paragraph(`${style.bad(skill)}  `, problem)),
        failures.length > 0
          ? `${failures.length} of ${count(checks, 'check')} failed.`
          : style.good(`${count(checks, 'check')} passed.`),
      ].join('\n'),
  });
