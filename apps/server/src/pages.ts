import { CLUSTER_USER } from '@exaops/runtime';
import { html } from 'hono/html';

type Html = ReturnType<typeof html>;

function page(body: Html): Html {
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Exa</title>
<style>
  :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
  body { max-width: 64rem; margin: 2rem auto; padding: 0 1rem }
  pre { white-space: pre-wrap; overflow-wrap: anywhere; font-size: 14px }
  input, button { font: inherit; padding: .3rem .6rem }
</style>
<h1>Exa</h1>
${body}
</html>`;
}

export function signInPage(problem?: string): Html {
  return page(html`${problem && html`<p role="alert"><strong>${problem}</strong></p>`}
<p>Open the link that <code>exa server</code> printed, or paste the key from <code>server.key</code> under EXA_HOME.</p>
<form method="post" action="/sign-in">
  <label>Key <input name="key" type="password" autocomplete="current-password" required autofocus></label>
  <button>Sign in</button>
</form>`);
}

/** Each section is text as the terminal shows it. */
export function overviewPage(principal: string, sections: Array<{ title: string; text: string }>): Html {
  return page(html`<p>Signed in as ${principal}. The API is described in <a href="/api/openapi.json">openapi.json</a>.</p>
${!principal.startsWith(CLUSTER_USER) && html`<form method="post" action="/sign-out"><button>Sign out</button></form>`}
${sections.map(({ title, text }) => html`<h2>${title}</h2><pre>${text}</pre>`)}`);
}
