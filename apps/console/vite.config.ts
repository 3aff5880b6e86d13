import tailwind from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';

// The server compares a request's Origin with its Host, so the proxy changes neither.
const server = { target: process.env.EXA_URL ?? 'http://127.0.0.1:18004', changeOrigin: false };

export default defineConfig({
  plugins: [react(), tailwind()],
  // Without `worker` the Markdown parser decodes entities through innerHTML, which the content security policy forbids.
  resolve: { conditions: ['@exaops/source', 'worker', ...defaultClientConditions] },
  logLevel: 'warn',
  // The content security policy allows no data: URL.
  build: {
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.md' },
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
  server: { host: '127.0.0.1', port: 18005, proxy: { '^/(api/|healthz|sign-in|sign-out)': server } },
});
