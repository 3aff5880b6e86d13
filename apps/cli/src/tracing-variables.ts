/** LangChain would send every turn to LangSmith if another tool's variables were lying about. */
export function dropTracingVariables(): void {
  for (const name of Object.keys(process.env)) if (/^LANG(SMITH|CHAIN)_/.test(name)) delete process.env[name];
}
