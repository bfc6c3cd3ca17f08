import type { Locator, Page } from '@playwright/test';
import { SAMPLE_ACCOUNTS } from '../../server/src/app/demo/standIn/accounts';
import { addStock, planEvent } from '../../server/src/features/zephyr/testing';
import { directMessagesOf, settle } from '../../server/src/testing/bot';
import { expectAccessible } from '../support/expectAccessible';
import { expect, PHONE, test } from '../support/test';

test.use({ clubOptions: { bot: true } });

const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });

test('a member joins and reserves in Discord, and both doors show one list', async ({
  page,
  club,
  signIn,
  newBrowser,
}) => {
  const board = await signIn('board');
  await addStock(board, 'PC Set', 2);
  const questions = [{ label: 'Your rank', required: true, choices: ['Gold', 'Silver'] }];
  await planEvent(board, { startTime: '19:00', endTime: '22:00', capacity: 8, questions });
  await settle(club);

  const discord = await newBrowser({ ...PHONE, timezoneId: 'Europe/London', locale: 'en-GB' });
  await discord.goto(`${club.discord.url}/channel?as=${SAMPLE_ACCOUNTS.member.id}`);
  const messages = discord.getByRole('main').getByRole('listitem');
  await expect(messages).toContainText([/23 October 2026 at 18:00 to 21:00.*0 of 8 taken/s]);
  await button(discord, 'Join').tap();
  await discord.getByLabel('Your rank').selectOption('Gold');
  await button(discord, 'Submit').tap();
  await expect(messages.last()).toContainText(/Only you can see this.*You have a place/s);

  await page.goto('/zephyr/events');
  await expect(page.getByRole('article', { name: 'Game Night' })).toContainText(
    /1 (of 8|attendee)/,
  );
  await button(page, 'Edit').click();
  await page.getByLabel('Title').fill('Grand Final');
  await button(page, 'Save Changes').click();
  await expect(page.getByRole('article', { name: 'Grand Final' })).toBeVisible();
  await settle(club);
  await expect(messages.first()).toContainText(/Grand Final.*1 of 8 taken/s);

  await discord.getByLabel('Command').fill('/reserve pc wed');
  await button(discord, 'PC Set on Wednesday 21 October (2 free)').tap();
  await expect(messages.last()).toContainText('You have reserved PC Set on Wednesday 21 October.');
  await expectAccessible(discord);

  await signIn(SAMPLE_ACCOUNTS.member, { page: discord });
  await discord.getByRole('link', { name: 'Your reservations' }).tap();
  await expect(discord.getByRole('main')).toContainText('PC Set');
});

test('an admin sees what the bot lacks, and turns direct messages on', { tag: '@slow' }, async ({
  page,
  club,
  signIn,
}) => {
  const admin = await signIn('admin');
  const { guild } = club.discord;
  const { botPermissions } = guild;
  guild.botPermissions = 19456n;
  await page.goto('/admin/discord');
  await expect(page.getByText('The bot lacks Read Message History, Create Events.')).toBeVisible();
  await expectAccessible(page);
  guild.botPermissions = botPermissions;
  await button(page, 'Check Again').click();
  await expect(page.getByText('Permissions: in order')).toBeVisible();

  await page.goto('/user/notifications');
  const saved = page.waitForResponse((response) => response.request().method() === 'PUT');
  await page.getByRole('switch', { name: 'Direct messages' }).click();
  await saved;
  await settle(club);
  expect(directMessagesOf(club, admin.account)).toHaveLength(1);
  await expect(page.getByRole('switch', { name: 'Direct messages' })).toBeChecked();
});
