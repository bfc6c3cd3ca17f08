import { RECALL_BRAND } from '@guildhall/rules/common/brandColor';

const styles = `
  :root { color-scheme: light dark; }
  body {
    display: grid; place-items: center; min-height: 100dvh; margin: 0;
    background: var(--color-bg, light-dark(#fff5e2, #19181e));
    color: var(--color-text, light-dark(#33200f, #f6f2e8));
    font: 1.0625rem/1.5 ui-rounded, system-ui, sans-serif; text-align: center;
  }
  main { max-width: 24rem; padding: 1.5rem; }
  svg { width: 5rem; color: var(--color-primary-text, light-dark(#b8480a, #ffd83d)); }
  h1 { margin: 0.5rem 0 0; }
  button {
    margin-top: 0.5rem; padding: 0.75rem 1.75rem; border: 0; border-radius: 0.875rem;
    background: var(--color-primary, light-dark(#ff9838, #ffd83d));
    color: var(--color-on-primary, #261e00);
    box-shadow: 0 3px 0 var(--color-primary-edge, light-dark(#bd560b, #b8900a));
    font: inherit; font-weight: 700; cursor: pointer;
  }
`;

const sleepingMoon = `
  <svg viewBox="0 0 16 16" fill="currentColor" shape-rendering="crispEdges" aria-hidden="true">
    <path d="M4 3h3v1H6v5h1v1h1v1h5v2h-1v1h-2v1H5v-1H3v-1H2v-2H1V6h1V5h1V4h1z"/>
    <path d="M10 1h4v2h-1v1h-1v1h2v1h-4V4h1V3h1V2h-2z"/>
  </svg>
`;

/** Carries all it needs. Only the club's colours come from the browser's cache, if they are there. */
export function offlinePage(): Response {
  const nonce = crypto.randomUUID();
  const html = `<!doctype html>
    <html lang="en">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>Offline</title>
      <style nonce="${nonce}">${styles}</style>
      <main>
        ${sleepingMoon}
        <h1>You're offline</h1>
        <p>The club can't be reached. This page reloads when your connection is back.</p>
        <button type="button">Try Again</button>
      </main>
      <script nonce="${nonce}">
        ${RECALL_BRAND}
        if (navigator.onLine) {
          document.title = document.querySelector('h1').textContent = "Can't reach the club";
          document.querySelector('p').textContent = "The server isn't answering. Try again in a moment.";
        }
        addEventListener('online', () => location.reload());
        document.querySelector('button').addEventListener('click', () => location.reload());
      </script>
    </html>`;
  return new Response(html, {
    headers: {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': `default-src 'none'; style-src 'self' 'nonce-${nonce}'; script-src 'nonce-${nonce}'`,
      'Cache-Control': 'no-store',
    },
  });
}
