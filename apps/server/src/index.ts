export { serveStdio } from './mcp/stdio.ts';
export { type RunningServer, type ServerOptions, startServer } from './start-server.ts';
