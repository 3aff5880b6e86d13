#!/usr/bin/env node
import { createRequire } from 'node:module';
import { runProgram } from './program.ts';
import { dropTracingVariables } from './tracing-variables.ts';

dropTracingVariables();

// A reader that has had enough, as `head` does, must not stop a write half way.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A write can learn of a closed terminal before its signal arrives.
  if (error.code === 'EIO' && process.stdout.isTTY && process.emit('SIGHUP')) return;
  if (error.code !== 'EPIPE') throw error;
  // The first of these only cancels what is waiting, such as a watch.
  if (process.listenerCount('SIGTERM') > 0) process.emit('SIGTERM');
});

// Importing node:fs would load all of its streams and promises first.
const readJson = createRequire(import.meta.url);

process.exitCode = await runProgram(process.argv.slice(2), {
  ...readJson('./manifest.json'),
  version: readJson('../package.json').version,
});
