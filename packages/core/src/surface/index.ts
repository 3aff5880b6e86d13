export { quote } from 'shlex';
export { type ErrorDetails, ExaError } from '../exa-error.ts';
export { commandLine, flagOf } from './command-line.ts';
export {
  type FieldSpec,
  type Invocation,
  type OperationSpec,
  OUTPUT_FORMATS,
  type OutputFormat,
  REPORT_FORMATS,
} from './operation-spec.ts';

/** The helpers of the main entry that need no zod. Help needs none of them, so they are loaded on request. */
export const loadPlumbing = (): Promise<typeof import('./plumbing.ts')> => import('./plumbing.ts');
export { writePrivateFile } from './private-file.ts';
