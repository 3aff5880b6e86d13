export { formatReport } from './format-report.ts';
export { plain as plainMarkdown } from './markdown.ts';
export type { Report } from './report.ts';
