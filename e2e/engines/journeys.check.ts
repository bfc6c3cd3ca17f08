import { SAMPLE_ACCOUNTS } from '../../server/src/app/demo/standIn/accounts';
import { givePartner, setRoundAnswer } from '../../server/src/features/pokebot/testing';
import { addEquipment, addEvent } from '../zephyr/support/arrange';
import { test } from './test';

test('a newcomer signs in, picks a partner and arrives where they were going', async ({
  visitor,
}) => {
  await visitor.open('/login?redirect=/zephyr/reservations');
  await visitor.press('Login with Discord');
  await visitor.press(/^newcomer/);
  await visitor.press('Confirm Partner');
  await visitor.press(/^Choose /);
  await visitor.sees('My Reservations');

  await visitor.open('/user');
  await visitor.sees('Account Settings');
});

test.describe('a member', () => {
  test.beforeEach(async ({ club, visitor }) => {
    await givePartner(club.context, (await club.signIn(SAMPLE_ACCOUNTS.member)).user);
    await visitor.open('/login');
    await visitor.press('Login with Discord');
    await visitor.press(/^member/);
    await visitor.finds('[aria-label^="Inbox"]');
  });

  test('joins an event', async ({ club, visitor }) => {
    const path = `/zephyr/events/${await addEvent(await club.signIn('moderator'))}`;
    await visitor.open(path);
    await visitor.press('Join');
    await visitor.sees("You're going to");
    await visitor.open(path);
    await visitor.sees('1 attendee');
  });

  test('reserves equipment', async ({ club, visitor }) => {
    await addEquipment(await club.signIn('board'), 'PC Set', 6);
    await visitor.open('/zephyr/reservations');
    await visitor.press('New Reservation');
    await visitor.press('Open Calendar');
    await visitor.press(/20 October 2026/);
    await visitor.press('Reserve');
    await visitor.press('Confirm Reservation');
    await visitor.sees('My Reservations');
    await visitor.sees('Upcoming Oct 20 1 × PC Set');
  });

  test('guesses a footprint and a word', async ({ club, visitor }) => {
    await setRoundAnswer(club.context, 'wordle', 'apple');
    await setRoundAnswer(club.context, 'footprint', 'Pikachu');
    await visitor.open('/pokebot/sentry-duty');
    await visitor.fill('Your guess', 'Pikachu\n');
    await visitor.finds('[aria-label="Result"]');

    await visitor.open('/pokebot/wordle');
    for (const key of [...'panda', 'Guess']) await visitor.press(key);
    await visitor.finds('[aria-label="Guesses"] [aria-label^="panda"]');
  });

  test('edits their profile', async ({ visitor }) => {
    await visitor.open('/user/settings/profile');
    await visitor.fill(/^Bio/, 'Mostly karts.');
    await visitor.press('Save Changes');
    await visitor.sees('Profile updated successfully!');
    await visitor.open('/user');
    await visitor.sees('Mostly karts.');
  });
});
