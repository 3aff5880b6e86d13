import { expect, it } from 'vitest';
import * as core from '../src/index.ts';
import * as surface from '../src/surface/index.ts';

it('exports only its public names', () => {
  expect(Object.keys(core).sort()).toMatchInlineSnapshot(`
    [
      "ExaError",
      "SEVERITIES",
      "actionOperations",
      "actionSchema",
      "auditOperations",
      "clip",
      "confidenceOf",
      "count",
      "createExecutor",
      "createHttpClient",
      "defineControl",
      "defineRead",
      "defineWrite",
      "degradedSchema",
      "didYouMean",
      "doctorOperation",
      "durationOf",
      "findingId",
      "findingSchema",
      "hasFailed",
      "isFault",
      "isLoopback",
      "joinDegraded",
      "listOf",
      "listSetting",
      "nearest",
      "once",
      "parseJson",
      "parseYaml",
      "pauseExamination",
      "plainStyle",
      "presentAction",
      "presentChange",
      "presentPreview",
      "presentStanding",
      "readCertificates",
      "readText",
      "reportedIn",
      "resourceRefSchema",
      "scenarioSchema",
      "table",
      "textSetting",
      "toExaError",
      "unlessAborted",
    ]
  `);
  expect(Object.keys(surface).sort()).toEqual(['ExaError', 'REPORT_FORMATS', 'commandLine', 'flagOf']);
});
