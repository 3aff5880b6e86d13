import { BaseSequencer } from 'vitest/node';

/** These take minutes. Vitest goes by a file's size, and would leave one to run alone at the end. */
const LONGEST = ['apps/console/test/console.test.ts', 'test/release.test.ts', 'test/git-install.test.ts'];

export class LongestFirst extends BaseSequencer {
  override async sort(files: Parameters<BaseSequencer['sort']>[0]) {
    const isLong = ({ moduleId }: { moduleId: string }) => Number(LONGEST.some((path) => moduleId.endsWith(path)));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}
