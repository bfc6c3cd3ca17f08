import { createHash } from 'node:crypto';

/**
 * A browser's main thread has nothing to do while the shell downloads. This spends the wait on what
 * is slow only the first time: loading the locale's data, decoding the font and opening the storage.
 */
const CODE = `window.requestIdleCallback?.(() => {
  new Intl.DateTimeFormat('en-GB', { weekday: 'long', timeZone: 'UTC' }).format();
  new Intl.RelativeTimeFormat('en-GB').format(1, 'day');
  (1000).toLocaleString('en-GB');
  document.fonts.load('1em Nunito').catch(() => {});
  try { localStorage.key(0); } catch {}
});`;

/** Inline, since a page has no request to spare. */
export const WARM_UP_TAG = `<script>${CODE}</script>`;

/** What lets exactly this script past the content security policy. */
export const WARM_UP_SOURCE = `'sha256-${createHash('sha256').update(CODE).digest('base64')}'`;
