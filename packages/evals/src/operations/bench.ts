import type { Agent } from '../agents/agent.ts';
import type { History } from '../history.ts';
import type { Rig } from '../rig.ts';

/** What the commands are connected to. Each part is opened only by a run that needs it. */
export interface Bench {
  /** The agent at this address, or else Exa's own, with the installation that it works on. */
  connect(where: {
    agentUrl?: string | undefined;
    agentModel?: string | undefined;
  }): Promise<Pick<Rig, 'installation' | 'cluster' | 'commands'> & { agent: Agent; isExa: boolean }>;
  /** Rejects if none is set. */
  judge(): Promise<{ agent: Agent; id: string }>;
  history(): Promise<History>;
}
