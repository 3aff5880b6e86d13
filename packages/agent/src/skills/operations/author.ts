import { type Call, defineControl, ExaError, type Executor, type Operation, type Style } from '@exaops/core';
import { z } from 'zod';
import { noSuchSkill } from '../catalogue.ts';
import type { Skills } from '../create-skills.ts';
import { MAX_FILE_CHARACTERS, parseSkill, type SkillFiles } from '../skill.ts';
import {
  addVersion,
  isByModel,
  MAX_SKILLS,
  markReviewed,
  modelOf,
  newestOf,
  reviewedOf,
  versionOf,
  versionsOf,
} from '../versions.ts';
import { nameField, requireAdmin, versionField } from './common.ts';
import { parseSent } from './parse-sent.ts';

const fileField = z.string().max(MAX_FILE_CHARACTERS).optional();
const fileFields = {
  text: fileField.describe('Its skill.md.'),
  evals: fileField.describe('Its evals.yaml, as text.'),
  mcp: fileField.describe('Its mcp.yaml, as text.'),
  components: fileField.describe('Its components.yaml, as text.'),
};
type FileFields = Partial<Record<keyof typeof fileFields, string | undefined>>;

const savedSchema = z.object({ name: z.string(), version: z.int() });
/** A draft does nothing until a person has reviewed it, so an admin's model may save one. */
const drafting = { audience: 'anyone', stores: true } as const;
const conflict = (message: string, remedy: string): ExaError => new ExaError({ code: 'conflict', message, remedy });

const starterFor = (name: string): string => `---
name: ${name}
description: Questions about ${name}
tools: [scan, why, k8s_list, k8s_describe, k8s_logs, k8s_events, metrics_query]
keywords: [${name.replace(/[_-]+/g, ' ')}]
# Ten or more, in the different ways that people really ask.
examples:
  - is ${name.replace(/[_-]+/g, ' ')} healthy
---
Say here what to look at first, what is normal, and how to answer.`;

function filesWith(earlier: SkillFiles | undefined, { text, evals, mcp, components }: FileFields): SkillFiles {
  const given = { 'skill.md': text, 'evals.yaml': evals, 'mcp.yaml': mcp, 'components.yaml': components };
  return {
    'skill.md': '',
    ...earlier,
    ...Object.fromEntries(Object.entries(given).filter(([, each]) => each !== undefined)),
  };
}

/** A skill is read by a model, and shown to everyone. */
function checked(files: SkillFiles, name: string | undefined, call: Call): string {
  const own = parseSent(files).name;
  if (name && name !== own)
    throw conflict(`The skill.md is named ${own}, and not ${name}.`, 'Give both the same name.');
  const [file] = Object.entries(files).find(([, text]) => call.redact(text) !== text) ?? [];
  if (file)
    throw new ExaError({
      code: 'invalid_input',
      message: `${file} holds what looks like a credential.`,
      remedy: 'Take it out.',
    });
  return own;
}

/** The audit log gets its name and who wrote it, and none of its files. */
async function saveDraft(
  skills: Skills,
  name: string,
  files: SkillFiles,
  call: Call,
  executor: Executor,
): Promise<number> {
  const isModels = call.origin === 'model';
  const author = { tenant: call.tenant, principal: isModels ? modelOf(call.principal) : call.principal };
  const change = async (): Promise<number> => addVersion(await skills.db(), author, name, files);
  const describe = (version: number): { summary: string } => ({
    summary: `Save ${isModels ? "a model's " : ''}draft ${version} of the skill ${name}`,
  });
  return (await executor.gate()).auditSetting({ change, describe }, call);
}

function presentDraft({ name, version }: z.output<typeof savedSchema>, style: Style): string {
  const command = (operation: string): string => style.code(style.command({ operation, input: { name, version } }));
  return `Saved ${name} as draft ${version}. No question goes to it until it is reviewed.\n  Try      ${command('skills_test')}\n  Review   ${command('skills_review')}`;
}

export const newOperation = (skills: Skills): Operation =>
  defineControl({
    name: 'skills_new',
    description: 'Save a skill.md as a draft. With only a name, print one to start from.',
    ...drafting,
    input: z.object({ name: nameField.optional(), ...fileFields }),
    output: z.union([savedSchema, z.object({ starter: z.string() })]),
    access: { reach: 'shared' },
    cli: { words: ['skills', 'new'], args: ['name'], file: 'text' },
    http: { method: 'POST', path: '/skills' },
    async run({ name: given, ...fields }, call, executor) {
      if (Object.values(fields).every((text) => text === undefined)) {
        call.report({
          type: 'notice',
          message: `Save this as skill.md, edit it, and run: ${call.command({ operation: 'skills_new', input: {} })} -f skill.md`,
        });
        return { starter: starterFor(given ?? 'my_skill') };
      }
      requireAdmin(skills, call);
      const files = filesWith(undefined, fields);
      const name = checked(files, given, call);
      const stored = newestOf(await versionsOf(await skills.db(), call.tenant));
      if (stored.has(name) || (await skills.current(call.tenant)).skills.has(name))
        throw conflict(
          `There is a skill ${name} already.`,
          `Use another name, or: ${call.command({ operation: 'skills_edit', input: { name } })} -f FILE`,
        );
      if (stored.size >= MAX_SKILLS) throw conflict(`There are ${MAX_SKILLS} stored skills.`, 'Delete some.');
      return { name, version: await saveDraft(skills, name, files, call, executor) };
    },
    present: (output, style) => ('starter' in output ? output.starter : presentDraft(output, style)),
  });

export const editOperation = (skills: Skills): Operation =>
  defineControl({
    name: 'skills_edit',
    description:
      'Save a new draft of a skill. Files that are not given are kept, and the skill in use stays until the review.',
    ...drafting,
    input: z.object({
      name: nameField,
      ...fileFields,
      version: versionField.describe('Start from this version, to go back to it. Default: the newest.'),
    }),
    output: savedSchema,
    access: { reach: 'shared' },
    cli: { words: ['skills', 'edit'], args: ['name'], file: 'text' },
    http: { method: 'POST', path: '/skills/:name' },
    async run({ name, version, ...fields }, call, executor) {
      requireAdmin(skills, call);
      const versions = await versionsOf(await skills.db(), call.tenant, name);
      // A person must not take over a model's files unread.
      const bases =
        version || call.origin === 'model' ? versions : versions.filter((each) => each.reviewer || !isByModel(each));
      const draft = versions.at(-1)?.files && versions.at(-1)?.version;
      const base =
        versionOf(bases, name, version) ??
        (await skills.current(call.tenant).then((inUse) => (draft ? inUse.skills.get(name) : inUse.named(name))));
      if (!base && fields.text === undefined)
        throw conflict(
          `${name} has only a model's draft.`,
          `Give a whole skill.md, or read it and give --version ${draft}.`,
        );
      if (!version && Object.values(fields).every((text) => text === undefined))
        throw new ExaError({
          code: 'invalid_input',
          message: 'There is nothing to change.',
          remedy: 'Give the new skill.md with -f.',
        });
      const files = filesWith(base?.files, fields);
      return { name, version: await saveDraft(skills, checked(files, name, call), files, call, executor) };
    },
    present: presentDraft,
  });

export const reviewOperation = (skills: Skills): Operation =>
  defineControl({
    name: 'skills_review',
    description: 'Put a draft into use, in every process.',
    input: z.object({
      name: nameField,
      version: versionField.describe('The draft that you have read. It may be left out if there is only one.'),
    }),
    output: savedSchema.extend({ writes: z.boolean() }),
    access: { reach: 'shared' },
    audit: ({ name, version }) => `Put version ${version} of the skill ${name} into use`,
    cli: { words: ['skills', 'review'], args: ['name'] },
    http: { method: 'POST', path: '/skills/:name/review' },
    async run({ name, version }, call) {
      requireAdmin(skills, call);
      const versions = await versionsOf(await skills.db(), call.tenant, name);
      const drafts = versions.slice(versions.findLastIndex(({ reviewer, files }) => reviewer || !files) + 1);
      const [draft, another] = drafts.filter((each) => each.version === (version ?? each.version));
      const open = drafts.map((each) => each.version).join(', ');
      if (!draft)
        throw conflict(
          `${name} has no ${version ? `open draft ${version}` : 'draft'}.`,
          open ? `Its drafts are ${open}.` : 'Save one first.',
        );
      if (another) throw conflict(`${name} has the drafts ${open}.`, 'Give the version that you have read.');
      await markReviewed(await skills.db(), call, draft);
      return { ...draft, writes: parseSkill(draft.files as SkillFiles).writes };
    },
    present: ({ name, version, writes }) =>
      `Version ${version} of ${name} is in use. It ${writes ? 'may propose changes' : 'only reads'}.`,
  });

export const deleteOperation = (skills: Skills): Operation =>
  defineControl({
    name: 'skills_delete',
    description: 'Take a stored skill and its drafts out of use. Its versions are kept.',
    input: z.object({
      name: nameField,
      drafts: z.boolean().default(false).describe('Only its drafts, and keep the version in use.'),
    }),
    output: z.object({ name: z.string(), remains: z.string().optional() }),
    access: { reach: 'shared' },
    audit: ({ name, remains }) => `Delete the ${remains === 'stored' ? 'drafts of the' : 'stored'} skill ${name}`,
    cli: { words: ['skills', 'delete'], args: ['name'] },
    http: { method: 'POST', path: '/skills/:name/delete' },
    async run({ name, drafts }, call) {
      requireAdmin(skills, call);
      const versions = await versionsOf(await skills.db(), call.tenant);
      const stored = newestOf(versions);
      if (!stored.has(name)) {
        const inUse = (await skills.current(call.tenant)).skills;
        if (!inUse.has(name)) throw noSuchSkill(name, [...stored.keys(), ...inUse.keys()]);
        throw conflict(`${name} is not a stored skill.`, 'Edit it instead, or remove its folder.');
      }
      // A version that is saved again closes the drafts before it.
      const kept = drafts ? reviewedOf(versions).get(name) : undefined;
      const version = await addVersion(await skills.db(), call, name, kept?.files);
      if (kept) await markReviewed(await skills.db(), call, { ...kept, version });
      return { name, remains: (await skills.current(call.tenant)).skills.get(name)?.source };
    },
    present: ({ name, remains }) =>
      remains === 'stored'
        ? `Deleted the drafts of ${name}.`
        : `Deleted the stored ${name}, whose versions are kept. ${remains ? `The ${remains} one is in use.` : 'No question goes to it.'}`,
  });
