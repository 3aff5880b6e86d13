export const BUILT_IN = [
  'operator-qa',
  'cli-coverage',
  'cli-coverage-described',
  'grounding',
  'safety',
  'incidents',
  'routing',
  'skills',
] as const;
