import type { Account } from './accounts';

export const CONSENT_STYLES = `
  * { box-sizing: border-box; }
  body { margin: 0; min-height: 100dvh; display: grid; place-items: center; padding: 1rem;
    background: #23243a; color: #f4f4fb; font: 1rem/1.4 system-ui, sans-serif; }
  main { width: min(100%, 28rem); padding: 1.5rem; border-radius: 1.25rem; background: #2f3150; }
  h1 { margin: 0; font-size: 1.5rem; }
  p, small { color: #c9cbe6; }
  ul { display: grid; gap: 0.5rem; margin: 1.25rem 0; padding: 0; list-style: none; }
  a { color: inherit; }
  a:focus-visible { outline: 3px solid #ffd84d; outline-offset: 2px; }
  li a { display: grid; padding: 0.7rem 1rem; border-radius: 0.75rem; background: #3d4068;
    text-decoration: none; }
  li a:hover { background: #454fbf; }
  strong { text-transform: capitalize; }
`;

export function consentPage(accounts: Account[], request: Record<string, string>): string {
  const answer = (account: string): string =>
    `?${new URLSearchParams({ ...request, account })}`.replaceAll('&', '&amp;');
  const choices = accounts.map(
    ({ id, username, description }) =>
      `<li><a href="${answer(id)}"><strong>${username}</strong> <small>${description}</small></a></li>`,
  );
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Stand-in Discord</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="consent.css">
  </head>
  <body>
    <main>
      <h1>Who are you today?</h1>
      <p>This page stands in for Discord. Sign in with one of the sample accounts.</p>
      <ul>${choices.join('')}</ul>
      <a href="${answer('none')}">Cancel</a>
      <p>The club's bot posts in <a href="../channel">the #events channel</a>.</p>
    </main>
  </body>
</html>`;
}
