import { randomInt } from 'node:crypto';
import getPort from 'get-port';

/**
 * A loopback port for a program that binds it only seconds later. It is above Ray's workers, and below the range from
 * which the kernel serves every other socket meanwhile.
 */
export const freePort = (): Promise<number> =>
  getPort({ host: '127.0.0.1', port: Array.from({ length: 20 }, () => randomInt(20_000, 32_768)) });
