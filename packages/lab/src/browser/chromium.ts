import { onPath } from '../system/on-path.ts';
import { run } from '../system/run.ts';

/** Debian and Arch use the first name, Fedora and Alpine the second. */
export const findChromium = (): string | undefined => onPath('chromium') ?? onPath('chromium-browser');

export const HOW_TO_GET_CHROMIUM = 'Install it as root with `apt-get install chromium`, or put any chromium on PATH.';

/** Unlike the other programs it goes into the system, since it needs some hundred libraries and the system's fonts. */
export async function installChromium(packages: string[]): Promise<void> {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await run('apt-get', ['-qq', 'update'], { env });
  await run('apt-get', ['-qq', 'install', '--yes', '--no-install-recommends', ...packages], { env });
}
