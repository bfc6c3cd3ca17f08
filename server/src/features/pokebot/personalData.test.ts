import { expect, test } from 'vitest';
import { DAY } from '../../core/clock';
import { transaction } from '../../core/db/transaction';
import { outcomeOf } from '../../testing/outcomeOf';
import { startClub } from '../../testing/startClub';
import { finishSeason } from './seasons/finishSeason';
import { givePartner, setRoundAnswer } from './testing';
import { guess, read, signInPlayer } from './testPlayers';

test("deleting an account leaves history without the name, and does not renew the day's guess", async () => {
  const club = await startClub();
  const leaver = await signInPlayer(club);
  await leaver.put('/pokebot/nickname', { nick_name: 'Paddles' });
  await setRoundAnswer(club.context, 'cries', 'Lucario');
  await guess(leaver, 'cries', 'Mew');
  await transaction(club.context, (tx) => finishSeason(tx, 'test'));
  expect(await read(leaver, '/user/data')).toMatchObject({
    pokebot_partner: { nick_name: 'Paddles' },
    pokebot_guesses: [{ game: 'cries', guess: 'Mew' }],
    pokebot_past_seasons: [{ season: 1, rank: 1, experience: 135 }],
    pokebot_streaks: [{ game: 'cries', streak: 1 }],
  });

  expect(outcomeOf(await leaver.delete('/user/data', { username: leaver.user.username }))).toBe(
    'ok',
  );
  const returner = await club.signIn(leaver.account);
  expect((await returner.get('/pokebot/')).body).toBeNull();
  expect(await read(returner, '/pokebot/cries/history')).toMatchObject({
    games: [{ total_participants: 1, all_guesses: [{ username: 'Former member', guess: 'Mew' }] }],
  });
  expect(await read(returner, '/pokebot/season/winners')).toMatchObject({
    seasons: [{ winners: [{ username: 'Former member', nick_name: null }] }],
  });

  await givePartner(club.context, returner.user);
  expect(outcomeOf(await guess(returner, 'cries', 'Eevee'))).toBe('already_guessed');
  club.clock.advance(DAY);
  expect(outcomeOf(await guess(returner, 'cries', 'Eevee'))).toBe('ok');
  expect(await read(returner, '/pokebot/')).toMatchObject({ streaks: { cries: { current: 1 } } });
});
