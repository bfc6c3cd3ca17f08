import type { Page, Request } from '@playwright/test';
import { notify } from '../../server/src/platform/notifications/notify';
import { expect, test } from '../support/test';

test('seven windows share one live stream, and go on when its holder closes', {
  tag: '@slow',
}, async ({ context, page, club, signIn }) => {
  const member = await signIn('member');
  const streams = new Map<Request, Page>();
  context.on('request', (request) => {
    if (request.url().includes('/v1/live')) streams.set(request, request.frame().page());
  });
  context.on('requestfailed', (request) => streams.delete(request));

  const windows = [page];
  while (windows.length < 7) windows.push(await context.newPage());
  for (const window of windows) await window.goto('/privacy');

  async function expectAllToHear(unread: number): Promise<void> {
    await notify(club.context, {
      to: [member.user.id],
      topic: 'general',
      title: 'A',
      message: 'B',
    });
    for (const window of context.pages()) {
      await expect(window.getByRole('link', { name: `Inbox, ${unread} unread` })).toBeVisible();
    }
    const holders = (): Page[] => [...streams.values()].filter((holder) => !holder.isClosed());
    await expect.poll(() => holders().length).toBe(1);
  }

  await expectAllToHear(1);
  await [...streams.values()][0]?.close();
  await expectAllToHear(2);
});
