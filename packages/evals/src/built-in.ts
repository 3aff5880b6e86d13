import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { didYouMean, ExaError, listOf } from '@exaops/core';
import { z } from 'zod';
import { BUILT_IN } from './built-in-names.ts';
import { described, leaks } from './graders/commands.ts';
import { type Installation, need, type Rig } from './rig.ts';
import { parseSuite, readSuite, type Suite } from './suite.ts';

export const builtInPath = (name: string): string => fileURLToPath(new URL(`../suites/${name}.yaml`, import.meta.url));

/** The evals.yaml of every skill in use, with the skill as each item's category. */
async function skillsSuite(installation: Installation): Promise<Suite> {
  const { skills } = z
    .object({ skills: z.array(z.object({ name: z.string() })) })
    .parse(await installation.run('skills_list'));
  const suites = skills.map(async ({ name }) => {
    const { text } = z
      .object({ text: z.string() })
      .parse(await installation.run('skills_show', { name, print: 'evals.yaml' }));
    const { items } = text.includes('question')
      ? parseSuite(text, `${name}/evals.yaml`, { skill: name, category: name })
      : { items: [] };
    return items.map((item) => ({ ...item, id: `${name}/${item.id}` }));
  });
  return { name: 'skills', grader: 'answers', variables: {}, items: (await Promise.all(suites)).flat() };
}

/** The two modes are two suites, since one series of both would read a change of mode as one of quality. */
function withoutLeaks(suite: Suite, isDescribed: boolean, rig: Rig): Suite {
  const rows = suite.items as Array<Suite['items'][number] & { command: string }>;
  const asked = isDescribed
    ? rows.map((row) => ({ ...row, ...described(row, need(rig, 'commands')), id: row.id }))
    : rows;
  const items = asked.filter((row) => !leaks(row));
  const name = isDescribed ? `${suite.name}-described` : suite.name;
  return { ...suite, name, items, droppedAsLeaking: asked.length - items.length };
}

/** A built-in suite by its name, or a YAML file by its path. */
export async function loadSuite(name: string, rig: Rig = {}, { withDescription = false } = {}): Promise<Suite> {
  const isBuiltIn = BUILT_IN.some((each) => each === name);
  if (!isBuiltIn && !/[./\\]/.test(name) && !existsSync(name)) {
    const remedy = didYouMean(name, BUILT_IN, `Give the path of a YAML file, or one of ${listOf(BUILT_IN)}.`);
    throw new ExaError({ code: 'invalid_input', message: `There is no suite ${JSON.stringify(name)}.`, remedy });
  }
  const file = isBuiltIn ? name.replace(/-described$/, '') : name;
  const read =
    name === 'skills'
      ? await skillsSuite(need(rig, 'installation'))
      : await readSuite(isBuiltIn ? builtInPath(file) : file);
  // A file of that name must not take a built-in suite's place in the history and at the gate.
  const isNamesake = !isBuiltIn && [...BUILT_IN, 'calibration'].includes(read.name);
  const suite = isNamesake ? { ...read, name: `own-${read.name}` } : read;
  if (suite.grader === 'commands') return withoutLeaks(suite, withDescription || file !== name, rig);
  if (!withDescription) return suite;
  const message = `${suite.name} has no commands to describe.`;
  throw new ExaError({ code: 'invalid_input', message, remedy: 'Leave out --with-description.' });
}
