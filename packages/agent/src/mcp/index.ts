export { withinBudget } from '../turn/budget.ts';
export { createMcp, type Mcp, type McpOptions } from './create-mcp.ts';
export { type McpSettings, mcpCredentials, mcpSettings } from './settings.ts';
export { mcpMigrations } from './switches.ts';
export { isServed } from './toolsets.ts';
