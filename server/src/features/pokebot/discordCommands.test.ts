import { expect, test } from 'vitest';
import { command } from '../../app/demo/standIn/interact';
import { ask } from '../../testing/bot';
import { startClub } from '../../testing/startClub';
import { givePartner } from './testing';

test("/partner and /leaderboard show one's own, and the top ten", async () => {
  const club = await startClub({ bot: true, demo: true });
  const member = await club.signIn('member');
  expect(await ask(club, member, command('partner'))).toBe('You have no partner yet.');

  await givePartner(club.context, member.user, { dex: 25 });
  await member.post('/user/profile', { nickname: 'a_b_c', name: 'Real Name' });
  expect(await ask(club, member, command('partner'))).toContain('Pikachu');
  const lines = (await ask(club, member, command('leaderboard'))).split('\n');
  expect(lines).toHaveLength(12);
  expect(lines[1]).toMatch(/^1\\\. /);
  expect(lines.at(-1)).toContain('**a\\_b\\_c** (you): Pikachu, level 5');
});
