import { html, raw } from 'hono/html';

/** It stands in the page, since the console's files are only for those who have signed in. */
export const SIGN_IN_STYLE = `
:root { color-scheme: light dark; font: 14px/1.5 system-ui, sans-serif }
body { display: grid; place-items: center; min-height: 90dvh; margin: 1rem; color: light-dark(#1a1b20, #e9eaee); background: light-dark(#f7f7f8, #0e0f12) }
main { max-width: 22rem; padding: 1.5rem; border: 1px solid light-dark(#e4e5e9, #282a31); border-radius: 12px; background: light-dark(#fff, #16171b) }
h1 { margin: 0; font-size: 1.25rem }
p { color: light-dark(#5d616d, #9ca0ad) }
[role=alert] { padding: .5rem .75rem; border-radius: 6px; color: light-dark(#bd2530, #ff8b8f); background: light-dark(#fdecec, #36191c) }
form, label { display: grid; gap: .25rem; font-weight: 500 }
input, button { height: 2.5rem; padding: 0 .75rem; box-sizing: border-box; border-radius: 6px; font: inherit }
input { border: 1px solid light-dark(#c9cbd3, #41444f); background: none; font-size: 16px }
button { margin-top: .75rem; border: 0; color: #fff; background: #4f56d3; cursor: pointer }
`;

type Html = ReturnType<typeof html>;

const pageOf = (title: string, body: Html): Html => html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Exa</title>
<style>${raw(SIGN_IN_STYLE)}</style>
<main>${body}</main>
</html>`;

/** The form posts to the page's own address, which keeps the page that was asked for. */
export const signInPage = (problem?: string): Html =>
  pageOf(
    'Sign in',
    html`
  <h1>Sign in to Exa</h1>
  <p>Open the link that <code>exa server</code> printed, or paste your key. The owner's is <code>server.key</code> under EXA_HOME, or EXA_SERVER_KEY.</p>
  ${problem && html`<p role="alert">${problem}</p>`}
  <form method="post">
    <label>Key <input name="key" type="password" autocomplete="current-password" required autofocus></label>
    <button>Sign in</button>
  </form>`,
  );

/** For someone whom a proxy has signed in, and Exa does not let in. */
export const refusalPage = ({ message, remedy }: { message: string; remedy: string }): Html =>
  pageOf('Not signed in', html`<h1>Exa cannot sign you in</h1><p role="alert">${message}</p><p>${remedy}</p>`);
