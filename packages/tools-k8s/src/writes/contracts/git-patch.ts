import { posix } from 'node:path';
import { defineWrite, ExaError, listOf, type Operation, parseYaml, type ResourceRef } from '@exaops/core';
import type { Caller, Plan } from '@exaops/safety';
import { z } from 'zod';
import { NAMESPACE_FLAG, namespaceField, resourceField } from '../../fields.ts';
import { KINDS } from '../../kinds.ts';
import type { Kubernetes } from '../../kubernetes.ts';
import { locate } from '../../locate.ts';
import { nameOf, placeOf, refOf } from '../../objects.ts';
import type { FluxObject } from '../../reads/gitops-apps.ts';
import { diffTrees } from '../../state/template-diff.ts';
import { turning } from '../edit.ts';
import { isTree, type Tree } from '../git/merge-patch.ts';
import { type Commit, filesOf, type Git, headOf, makeCommit, withGit } from '../git/repository.ts';
import { type ArgoSpec, type Manager, managerOf } from '../managers.ts';
import { createPlanning, type Planning } from '../planning.ts';
import { previewOf } from '../preview.ts';
import { lacksTheRight, mergedByServer } from '../send-edit.ts';
import { refuseSensitive } from '../sensitive-kinds.ts';

const input = z.object({
  resource: resourceField('What Argo CD or Flux syncs, as KIND/NAME.'),
  patch: z.string().min(1).max(100_000).describe('The fields to change, as kubectl patch takes them.'),
  namespace: namespaceField,
});

/** One branch of a remote, from one commit to another. `null` is no branch. */
interface Push {
  url: string;
  ref: string;
  from: string | null;
  to: string | null;
  base: string;
  commit: Commit;
}

interface Origin {
  url: string;
  base: string;
  path: string;
}

const conflict = (message: string, remedy: string): ExaError => new ExaError({ code: 'conflict', message, remedy });
const BY_HAND = 'Make this change in Git by hand.';

async function originOf({ object, ref }: Manager, { cluster, signal }: Planning): Promise<Origin> {
  const { source } = (object as { spec?: ArgoSpec } | undefined)?.spec ?? {};
  if (source?.repoURL && source.path)
    return { url: source.repoURL, base: source.targetRevision || 'HEAD', path: source.path };
  const { sourceRef, path = '.' } = (object as FluxObject | undefined)?.spec ?? {};
  const address = sourceRef?.kind === 'GitRepository' && {
    kind: KINDS.GitRepository,
    namespace: sourceRef.namespace ?? ref.namespace,
    name: sourceRef.name,
  };
  const { spec } = ((address && (await cluster.get(address, signal))) || {}) as {
    spec?: { url?: string; ref?: { branch?: string } };
  };
  if (spec?.url) return { url: spec.url, base: spec.ref?.branch ?? 'HEAD', path };
  throw conflict(`${nameOf(ref)} cannot be read, or does not sync from one folder of a Git repository.`, BY_HAND);
}

async function fetchBase(git: Git, { url, base }: Pick<Origin, 'url' | 'base'>): Promise<string> {
  await git(['fetch', '--quiet', '--depth=1', '--', url, base]);
  return (await git(['rev-parse', 'FETCH_HEAD^{commit}'])).trim();
}

async function patchedFile(git: Git, parent: string, folder: string, ref: ResourceRef, patch: Tree) {
  const { patchFile } = await import('../git/patch-file.ts');
  const path = posix.join('.', folder);
  const listed = await git(['grep', '-lzF', '-e', ref.name, parent, '--', path]);
  const files = listed
    .split('\0')
    .map((entry) => entry.slice(parent.length + 1))
    .filter((file) => /^[^\n]*\.ya?ml$/.test(file));
  const texts = await filesOf(git, parent, files);
  const found = files.flatMap((file, at) => {
    const patched = patchFile(texts[at] ?? '', ref, patch);
    return patched ? { file, ...patched } : [];
  });
  const [only, ...others] = found;
  if (only && others.length === 0) return only;
  throw only
    ? conflict(`${listOf(found.map(({ file }) => file))} each hold ${nameOf(ref)}.`, BY_HAND)
    : conflict(`No plain manifest under ${path} holds ${nameOf(ref)}: a chart or a base elsewhere makes it.`, BY_HAND);
}

async function planPatch(kubernetes: Kubernetes, asked: z.output<typeof input>, caller: Caller): Promise<Plan<Push>> {
  const remedy = 'Write it as {"spec":{"replicas":3}}.';
  const [patch] = parseYaml(asked.patch, { path: 'The patch', remedy, isManifest: true });
  if (!isTree(patch)) throw new ExaError({ code: 'invalid_input', message: 'The patch is not an object.', remedy });
  const planning = await createPlanning(kubernetes, caller);
  const { cluster, signal } = planning;
  const { kind, object } = await locate(cluster, asked, signal);
  refuseSensitive(object, 'people');
  const ref = refOf(object);
  const manager = managerOf(object, await planning.lookAt(ref.namespace));
  if (!manager) throw conflict(`Neither Argo CD nor Flux syncs ${placeOf(ref)}.`, 'Change it directly.');
  const { url, base, path } = await originOf(manager, planning);

  // The cluster's dry run shows that the patch is valid, and what it will reach once it is merged.
  const merged = await mergedByServer(cluster, { kind, ...object.metadata, namespace: ref.namespace }, patch, {
    as: 'strategic-merge',
    signal,
  }).catch((error) => (lacksTheRight(error) || error.status === 415 ? object : Promise.reject(error)));
  const { impact } = await previewOf(
    { summary: '', edits: [] },
    [{ edit: turning(kind, object, merged), before: object, after: merged }],
    planning,
  );

  return withGit(signal, async (git) => {
    const parent = await fetchBase(git, { url, base });
    const { file, text: content, before, after } = await patchedFile(git, parent, path, ref, patch);
    const diff = diffTrees(before, after).map((change) => ({ ...change, path: `${file}: ${change.path}` }));
    if (diff.length === 0) throw conflict(`${file} already says that.`, `Sync ${nameOf(manager.ref)}.`);
    const commit = {
      parent,
      file,
      content,
      message: `Patch ${placeOf(ref)}\n`,
      author: caller.principal,
      date: new Date().toISOString(),
    };
    const to = await makeCommit(git, commit);
    const branch = `exa/${ref.name.replace(/[^\w-]/g, '-')}-${to.slice(0, 8)}`;
    return {
      change: { url, ref: `refs/heads/${branch}`, from: null, to, base, commit },
      state: { branch: null },
      scopes: ref.namespace ? [ref.namespace] : [],
      preview: {
        summary: `Push the branch ${branch}, with a patch of ${placeOf(ref)}`,
        diff,
        impact: [`It goes to ${url}, on top of ${base}. The cluster changes only once someone merges it.`, ...impact],
        warnings: [],
      },
    };
  });
}

export const gitPatch = (kubernetes: Kubernetes): Operation =>
  defineWrite<typeof input, Push>({
    name: 'k8s_git_patch',
    description: 'Push a branch that patches the manifest from which Argo CD or Flux syncs an object. Admins only.',
    input,
    cli: { words: ['k8s', 'git-patch'], args: ['resource'], short: NAMESPACE_FLAG },
    http: { method: 'POST', path: '/k8s/git-patch' },
    contract: {
      tier: 'B',
      traits: ['admin'],
      documents: ['patch'],
      plan: (asked, caller) => planPatch(kubernetes, asked, caller),
      observe: ({ url, ref }, { signal }) => withGit(signal, async (git) => ({ branch: await headOf(git, url, ref) })),
      act: ({ url, ref, from, to, base, commit }) =>
        withGit(undefined, async (git) => {
          if (to && ((await fetchBase(git, { url, base })) !== commit.parent || (await makeCommit(git, commit)) !== to))
            return { outcome: 'stale' };
          try {
            await git(['push', '--quiet', `--force-with-lease=${ref}:${from ?? ''}`, '--', url, `${to ?? ''}:${ref}`]);
            return { outcome: 'done' };
          } catch (error) {
            if ((await headOf(git, url, ref)) !== from) throw error;
            return { outcome: 'refused', detail: (error as Error).message };
          }
        }),
      async verify({ url, ref, to }, { signal }) {
        const head = await withGit(signal, (git) => headOf(git, url, ref));
        if (head !== to) return { outcome: 'unknown', evidence: `${ref} has since been moved or deleted.` };
        return {
          outcome: 'met',
          evidence: to ? `${ref} is at ${to.slice(0, 8)}. Open a pull request from it.` : `${ref} is gone.`,
        };
      },
      planUndo: async (push) => ({
        change: { ...push, from: push.to, to: null },
        state: { branch: push.to },
        preview: {
          summary: `Delete the branch ${push.ref.replace('refs/heads/', '')}`,
          diff: [{ path: push.ref, before: push.to }],
          impact: ['If it has been merged, that stays.'],
          warnings: [],
        },
      }),
    },
  });
