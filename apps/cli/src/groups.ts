/** The descriptions of the words that only gather commands. */
export const GROUPS: Record<string, string> = {
  k8s: 'Read and change Kubernetes objects.',
  set: "Change a container's image or resources.",
  actions: 'List, approve, deny and undo changes.',
  plans: 'Run, follow and write plans for incidents.',
  views: 'Show, build and share dashboards.',
  fleet: 'Run a read across several clusters.',
  metrics: 'Query Prometheus.',
  models: 'Read the model registry, and roll a model back.',
  pipeline: 'Follow training runs, and validate and promote models.',
  serve: 'See and change what the model servers serve.',
  drift: 'Check predictions and inputs against a baseline.',
  'auto-retrain': 'Choose the models that drift may retrain.',
  finops: 'Estimate cost and carbon, and keep budgets.',
  budget: 'Set budgets, and check them.',
  slo: 'Keep objectives for services and models.',
  services: "List, start and stop the ML platform's own services.",
  approvals: 'Answer the code changes that await training.',
  modelzoo: 'Read and sync the ModelZoo.',
  scaffold: "Create a new model's files.",
  skills: 'List, write, test and review skills, and correct the router.',
  agent: "See the agent's model, memory and sessions, and rate its answers.",
  memory: 'Search, add, review, export and erase memories.',
  review: 'Approve or reject what waits to be remembered.',
  mcp: "Serve Exa's tools over MCP, and use other servers' tools.",
  usage: 'See the tokens, dollars and tools that the agent has used.',
  db: 'Back up, restore, move and prune the database.',
  docs: "Search Exa's manual, the runbooks and your own documents.",
};

const HEADINGS: Record<string, string[]> = {
  'Find and fix:': ['ask', 'chat', 'scan', 'why', 'fix', 'status', 'actions', 'audit'],
  'Keep watch:': ['watch', 'inbox', 'incidents', 'monitor', 'slo', 'views'],
  'Work through an incident:': ['plans', 'postmortem', 'worker'],
  'Clusters:': ['k8s', 'fleet', 'metrics'],
  'An ExaMLOps site:': ['approvals', 'modelzoo', 'scaffold'],
  'Exa itself:': [
    'route',
    'skills',
    'agent',
    'eval',
    'docs',
    'doctor',
    'server',
    'mcp',
    'usage',
    'config',
    'db',
    'completion',
  ],
};

/** Where the first page of help lists a command. */
export function headingOf(word: string): string {
  return Object.keys(HEADINGS).find((heading) => HEADINGS[heading]?.includes(word)) ?? 'Models:';
}
