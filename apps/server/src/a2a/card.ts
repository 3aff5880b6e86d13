import type { Actor } from '@exaops/runtime';
import manifest from '../../package.json' with { type: 'json' };

interface ListedSkill {
  name: string;
  description: string;
  writes: boolean;
  source: string;
}

/** The A2A agent card, with the skills that are in use for this caller. */
export async function cardOf(actor: Actor, url: string): Promise<object> {
  const { skills } = (await actor.run('skills_list', {}, { origin: 'http' })) as { skills: ListedSkill[] };
  return {
    name: 'Exa',
    description:
      'An operations agent for Kubernetes, OpenShift and ML platforms. It finds causes and proposes changes, which only a person can approve.',
    version: manifest.version,
    supportedInterfaces: [{ url, protocolBinding: 'JSONRPC', protocolVersion: '1.0' }],
    capabilities: { streaming: false, pushNotifications: false, extendedAgentCard: false },
    securitySchemes: {
      key: { httpAuthSecurityScheme: { scheme: 'Bearer', description: "One of the server's keys." } },
    },
    securityRequirements: [{ schemes: { key: { list: [] } } }],
    defaultInputModes: ['text/plain'],
    defaultOutputModes: ['text/markdown', 'text/plain'],
    skills: skills
      .filter(({ source }) => source !== 'draft')
      .map(({ name, description, writes }) => ({
        id: name,
        name,
        description,
        tags: [writes ? 'proposes-changes' : 'read-only'],
      })),
  };
}
