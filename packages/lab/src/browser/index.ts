import { type Browser, chromium } from 'playwright-core';
import { findChromium, HOW_TO_GET_CHROMIUM } from './chromium.ts';

// Playwright adds an empty profile, and turns off background networking, updates and sync.
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-proxy-server',
  // The rule covers addresses too, so neither a page nor the browser itself reaches anything else.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];

/** Starts the Chromium on PATH, headless, able to reach loopback alone. */
export async function startBrowser(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(`The lab found no Chromium. ${HOW_TO_GET_CHROMIUM}`);
  return chromium.launch({ executablePath, args: FLAGS });
}
