import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/expectAccessible';
import { expect } from '../support/test';
import { subscribeAs, test, waitForWorker } from './pushFixtures';

test.use({ permissions: ['notifications'] });

/** The last step of a push service's work: handing the decrypted bytes to the worker. */
async function deliverToWorker(page: Page, data: string): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise<string>((resolve) => {
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => {
      if (first) resolve(first.registrationId);
    });
  });
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.deliverPushMessage', {
    origin: new URL(page.url()).origin,
    registrationId: await registered,
    data,
  });
}

function shownNotifications(page: Page): Promise<object[]> {
  return page.evaluate(async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ title, body }) => ({ title, body }));
  });
}

test("what the admin types reaches a member's device, and a click opens it", {
  tag: '@slow',
}, async ({ page, context, club, signIn, pushService }) => {
  const device = pushService.addDevice();
  await subscribeAs(page, [device]);
  await signIn('member');
  await page.goto('/user/notifications');
  await expect(page.getByText('No devices registered')).toBeVisible();
  await page.getByRole('button', { name: 'Register This Device' }).click();
  await expect(page.getByText('Device successfully registered!')).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'This device' })).toContainText(
    'Never',
  );
  await expectAccessible(page);

  const admin = await club.signIn('admin');
  const typed = { title: 'Pizza at 19:00 🍕', message: 'Bring </script><b>x and Zoë' };
  await admin.post('/admin/users/notification', { ...typed, topic: 'general' });
  await club.runWorker();
  expect(device.received).toMatchObject([typed]);

  await waitForWorker(page);
  await deliverToWorker(page, JSON.stringify(device.received[0]));
  await expect
    .poll(() => shownNotifications(page))
    .toEqual([{ title: typed.title, body: typed.message }]);

  // No tool can press a system notification, so its event is raised inside the worker.
  await context.serviceWorkers()[0]?.evaluate(`(async () => {
    const [notification] = await registration.getNotifications();
    const click = new NotificationEvent('notificationclick', { notification });
    click.waitUntil = (work) => work.catch(() => {});
    dispatchEvent(click);
  })()`);
  await expect(page).toHaveURL('/user/inbox');
  await expect(page.getByRole('main')).toContainText(typed.message);
});

test('a dropped subscription is restored; removal and logout unbind the device', {
  tag: '@slow',
}, async ({ page, club, signIn, pushService }) => {
  const [first, second] = [pushService.addDevice(), pushService.addDevice()];
  await subscribeAs(page, [first, second]);
  const { account } = await signIn('member');
  const elsewhere = await club.signIn(account);
  async function endpoints(): Promise<string[]> {
    const { devices } = Object((await elsewhere.get('/notifications/devices')).body);
    return devices.map(({ endpoint }: { endpoint: string }) => endpoint);
  }

  await page.goto('/user/notifications');
  await page.getByRole('button', { name: 'Register This Device' }).click();
  await expect(page.getByText('Device successfully registered!')).toBeVisible();

  await page.evaluate(() => localStorage.removeItem('standIn.key'));
  await page.reload();
  await expect.poll(endpoints).toEqual([second.subscription.endpoint]);
  // A reload before the browser has the server's answer would make it restore once more.
  await expect
    .poll(() => page.evaluate(() => localStorage.getItem('guildhall.pushDevice')))
    .toContain(second.subscription.endpoint);

  await page.reload();
  await page.getByRole('button', { name: /^Remove Browser/ }).click();
  await expect(page.getByText('Are you sure you want to remove this device?')).toBeVisible();
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(page.getByText('Device successfully removed!')).toBeVisible();
  expect(await endpoints()).toEqual([]);

  await page.getByRole('button', { name: 'Register This Device' }).click();
  await expect(page.getByText('This device', { exact: true })).toBeVisible();
  expect(await endpoints()).toHaveLength(1);
  await page.getByRole('link', { name: 'Back to Profile' }).click();
  await page.getByRole('main').getByRole('button', { name: 'Logout' }).click();
  await expect(page).toHaveURL('/login');
  await expect.poll(endpoints).toEqual([]);
});
