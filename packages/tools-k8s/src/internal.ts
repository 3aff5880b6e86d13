// For Exa's other packages. These names may change in any release.
export { directAccess } from './direct-access.ts';
export { NAMESPACE_FLAG, namespaceName } from './fields.ts';
export { KINDS, type KindInfo } from './kinds.ts';
export { conditionOf, type KubeObject, type ObjectOf, placeOf, refOf } from './objects.ts';
export { demandOf, parseQuantity, raisedMemory } from './quantity.ts';
export { logs as logsOperation } from './reads/logs/logs.ts';
export { presentScan } from './reads/present-scan.ts';
export { leftOut } from './reads/rows.ts';
export { tellingLines } from './reads/telling-log.ts';
export { ALL_SCANNERS } from './scan/scan-plan.ts';
export { scanResultSchema } from './scan/scan-source.ts';
export { scanWarm } from './scan/scan-warm.ts';
export { listAll, type Source } from './source.ts';
export { describeRollout, rolloutOf } from './state/rollout.ts';
export { allowingCache } from './watch/cache.ts';
export { pointerTo, setting } from './writes/edit.ts';
export { type Change as EditChange, editContract, type Intent, worstOf } from './writes/edit-contract.ts';
