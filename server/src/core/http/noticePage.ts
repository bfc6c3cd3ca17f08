import { createHash } from 'node:crypto';
import { RECALL_BRAND } from '@guildhall/rules/common/brandColor';
import type { FastifyReply } from 'fastify';
import type { Failure } from './failure';

const STYLE = `
  :root { color-scheme: light dark; font: 1.125rem/1.5 system-ui, sans-serif; }
  body { display: grid; place-content: center; min-height: 100vh; margin: 0 1.5rem; text-align: center;
    background: var(--color-bg, light-dark(#faecd2, #1e1d24));
    color: var(--color-text, light-dark(#33210f, #f9f5ea)); }
  main { max-width: 30rem; overflow-wrap: anywhere; }
  h1 { font-size: 1.75rem; line-height: 1.2; }
  a { display: inline-block; margin-top: 0.5rem; padding: 0.6rem 1.4rem; border: 1px solid transparent;
    border-radius: 2rem; background: var(--color-primary, light-dark(#ff9838, #ffd83d));
    color: var(--color-on-primary, #33210f); font-weight: 700; text-decoration: none; }`;

function hashSource(code: string): string {
  return `'sha256-${createHash('sha256').update(code).digest('base64')}'`;
}

const POLICY = [
  "default-src 'none'",
  `style-src 'self' ${hashSource(STYLE)}`,
  `script-src ${hashSource(RECALL_BRAND)}`,
  "frame-ancestors 'none'",
].join('; ');

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A page that needs neither the shell nor the database. During an outage, it reloads by itself. */
export function sendNoticePage(
  reply: FastifyReply,
  clubName: string,
  { status, message }: Failure,
): FastifyReply {
  const club = escapeHtml(clubName);
  const isOutage = status === 503;
  const html = [
    '<!doctype html><html lang="en"><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    isOutage ? '<meta http-equiv="refresh" content="15">' : '',
    `<title>${club}</title><style>${STYLE}</style><script>${RECALL_BRAND}</script><main>`,
    `<h1>${isOutage ? `${club} will be right back` : 'That link did not work'}</h1>`,
    `<p>${escapeHtml(message)}</p><a href="/">Go to ${club}</a></main>`,
  ];
  return reply
    .code(status)
    .header('cache-control', 'no-store')
    .header('content-security-policy', POLICY)
    .type('text/html; charset=utf-8')
    .send(html.join(''));
}
