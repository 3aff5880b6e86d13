import xmlbuilder from 'xmlbuilder';
import { detailsOf, placeOf, type Report } from './report.ts';

/** A failed case for each finding, a skipped one for each blind spot, and a passed one for each scanner with neither. */
export function junitOf({ cluster, at, checked, findings, degraded }: Report): string {
  const heardFrom = new Set([...findings, ...degraded].map(({ scanner }) => scanner));
  const testcase = [
    ...findings.map((finding) => ({
      '@classname': finding.scanner,
      '@name': `${placeOf(finding)}: ${finding.title}`,
      failure: { '@type': finding.severity, '@message': finding.cause, '#text': detailsOf(finding).join('\n') },
    })),
    ...degraded.map(({ scanner, reason, remedy }) => ({
      '@classname': scanner,
      '@name': reason,
      skipped: { '@message': remedy },
    })),
    ...checked.scanners.filter((id) => !heardFrom.has(id)).map((id) => ({ '@classname': id, '@name': 'No findings' })),
  ];
  return formatTests({ program: 'exa scan', name: cluster, at, testcase });
}

export interface Tests {
  program: string;
  name: string;
  at: string;
  /** Each in xmlbuilder's notation, with at most one of `failure`, `error` and `skipped`. */
  testcase: object[];
  properties?: Record<string, string | number>;
}

export function formatTests({ program, name, at, testcase, properties }: Tests): string {
  const having = (child: string): number => testcase.filter((each) => child in each).length;
  const totals = { '@tests': testcase.length, '@failures': having('failure'), '@errors': having('error') };
  const property = Object.entries(properties ?? {}).map(([key, value]) => ({ '@name': key, '@value': value }));
  const testsuite = {
    '@name': name,
    ...totals,
    '@skipped': having('skipped'),
    '@timestamp': at.slice(0, 19),
    ...(properties && { properties: { property } }),
    testcase,
  };
  return xmlbuilder
    .create(
      { testsuites: { '@name': program, ...totals, testsuite } },
      { encoding: 'UTF-8', invalidCharReplacement: '\ufffd' },
    )
    .end({ pretty: true });
}
