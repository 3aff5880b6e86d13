export { formatData } from './format-data.ts';
export { formatDocument } from './format-document.ts';
export { formatReport } from './format-report.ts';
export { formatSheet } from './format-sheet.ts';
export { formatTests } from './junit.ts';
export { plain as plainMarkdown } from './markdown.ts';
export type { Report } from './report.ts';
export { reportSheet, sheetOf } from './sheet.ts';
