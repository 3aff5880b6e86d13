export { type Access, withAccess } from './access.ts';
export { actionOperations } from './actions/action-operations.ts';
export {
  type ActionStep,
  actionSchema,
  actionStepSchema,
  hasFailed,
  previewSchema,
  wasMade,
} from './actions/action-schema.ts';
export { auditOperations } from './actions/audit-operations.ts';
export { pauseExamination } from './actions/pause-operations.ts';
export {
  presentAction,
  presentChange,
  presentPreview,
  presentStanding,
  presentStatus,
} from './actions/present-action.ts';
export { trustExamination } from './actions/trust-operations.ts';
export type { Call, CallEvent, CallOptions, MayRead, Origin } from './call.ts';
export { lackOfConsent } from './consent.ts';
export { deadlineIn } from './deadline.ts';
export { defineControl, defineRead, defineWrite, type WriteDeclaration } from './define-operation.ts';
export { doctorOperation, type Examination, type HealthCheck } from './doctor.ts';
export { parseJson, parseYaml, readCertificates, readText } from './documents.ts';
export { type ErrorCode, type ErrorDetails, ExaError } from './exa-error.ts';
export { createExecutor, type Executor, type ExecutorOptions } from './executor.ts';
export { durationField, limitField, secondsOf } from './fields.ts';
export {
  confidenceOf,
  type Degraded,
  degradedSchema,
  type Evidence,
  type Finding,
  findingSchema,
  type ResourceRef,
  reportedIn,
  resourceRefSchema,
  SEVERITIES,
  type Severity,
} from './finding.ts';
export { findingId } from './finding-id.ts';
export { createFlights, type Flights } from './flights.ts';
export { groupBy } from './group-by.ts';
export {
  createHttpClient,
  type HttpClient,
  type HttpClientOptions,
  type HttpReply,
  type HttpRequest,
  isLoopback,
  type TlsOptions,
} from './http-client.ts';
export { type Blindness, joinDegraded } from './join-degraded.ts';
export { once } from './once.ts';
export type { Awaiting, Operation, Proposals } from './operation.ts';
export { parseFields } from './parse-fields.ts';
export type { PhaseAnswer, PhaseFact, PhaseQuestion, PlanRequest } from './plan-questions.ts';
export { type RecordedStep, recordedStepSchema } from './recorded-step.ts';
export { nameOf, placeOf } from './resource-names.ts';
export { type Scenario, scenarioSchema } from './scenario.ts';
export { dollarsSetting, listSetting, textSetting, toggleSetting, wholeSetting } from './setting-types.ts';
export { isFault } from './sift-findings.ts';
export { doubtsIn, harmlessGaps, type Sight } from './sight.ts';
export { clip, count, durationOf, figure, momentOf, plainStyle, type Style, table } from './style.ts';
export { didYouMean, listOf, nearest } from './suggest.ts';
export type { Invocation, OperationSpec } from './surface/operation-spec.ts';
export { createPrivateFile, writePrivateFile } from './surface/private-file.ts';
export { toExaError } from './to-exa-error.ts';
export { unlessAborted } from './unless-aborted.ts';
