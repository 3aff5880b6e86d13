import { reportedIn } from '../finding.ts';
import { junitOf } from './junit.ts';
import { markdownOf } from './markdown.ts';
import type { Report } from './report.ts';
import { sarifOf } from './sarif.ts';

const FORMATTERS = { sarif: sarifOf, junit: junitOf, md: markdownOf };

/** A report for another tool. Each format also says what could not be seen. */
export function formatReport(report: Report, format: keyof typeof FORMATTERS): string {
  // Code scanning is where posture is wanted, and it filters by itself.
  return FORMATTERS[format](format === 'sarif' ? report : { ...report, findings: reportedIn(report) });
}
