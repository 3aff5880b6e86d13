export { type Answer, describeSpending, presentView } from './answer.ts';
export { askOperation } from './ask-operation.ts';
export { type ModelSettings, modelSettings } from './backends/model-settings.ts';
export { type ModelSelection, type SkippedBackend, selectModel } from './backends/select-model.ts';
export { costOf, priceOf, usageOf, worstCostOf } from './cost.ts';
export { type Agent, type AgentOptions, createAgent, type Question } from './create-agent.ts';
export type { Investigation, InvestigationRequest } from './investigation/investigation.ts';
export { createMcp, type Mcp, type McpOptions } from './mcp/create-mcp.ts';
export { type McpSettings, mcpCredentials, mcpSettings } from './mcp/settings.ts';
export { mcpMigrations } from './mcp/switches.ts';
export { isServed } from './mcp/toolsets.ts';
export { createMemories, type Memories, type MemoriesOptions } from './memory/create-memories.ts';
export { infoOperation, memoryExamination } from './memory/health.ts';
export { createIncidents, type Incidents, type IncidentsOptions } from './memory/incidents.ts';
export { presentPreference } from './memory/operations/common.ts';
export { memoryOperations } from './memory/operations/index.ts';
export { answers } from './memory/remedies.ts';
export { type MemorySettings, memorySettings } from './memory/settings.ts';
export type {
  BackendName,
  Message,
  Model,
  ModelReply,
  ModelRequest,
  Price,
  ToolCall,
  ToolSpec,
  Usage,
} from './model.ts';
export { modelExamination } from './model-examination.ts';
export { draftSkill } from './plans/draft-skill.ts';
export type { HeldRun, PhaseAnswer, PhaseQuestion, PlanRequest } from './plans/ports.ts';
export { createSkills, type Skills, type SkillsOptions } from './skills/create-skills.ts';
export { skillOperations } from './skills/operations/index.ts';
export { agentMigrations } from './skills/tables.ts';
export { type History, type Sessions, threadOperations } from './threads.ts';
export { withinBudget } from './turn/budget.ts';
export type { PastTurn } from './turn/journal.ts';
export type { Asked, Focus } from './turn/turn.ts';
export { type Accounts, type AccountsOptions, createAccounts, type TurnOutcome } from './usage/accounts.ts';
export type { InvestigationsOf } from './usage/operations/budget.ts';
export { usageOperations } from './usage/operations/index.ts';
export { type UsageSettings, usageSettings } from './usage/settings.ts';
export type { Stop } from './usage/stop.ts';
