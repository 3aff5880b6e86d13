export { createMcp as connectMcp } from '@exaops/agent';
