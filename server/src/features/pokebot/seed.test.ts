import { GAMES } from '@guildhall/rules/pokebot/rounds';
import { expect, test } from 'vitest';
import { SAMPLE_ACCOUNTS } from '../../app/demo/standIn/accounts';
import { startClub } from '../../testing/startClub';

test('the demo has partners, history, and open rounds that its sample accounts can guess in', async () => {
  const club = await startClub({ demo: true });
  const member = await club.signIn(SAMPLE_ACCOUNTS.member);
  const newcomer = await club.signIn(SAMPLE_ACCOUNTS.newcomer);

  expect((await newcomer.get('/pokebot/')).body).toBeNull();
  expect((await member.get('/pokebot/')).body).toMatchObject({
    pokemon: { pokemon_name: 'Buizel' },
    streaks: { wordle: { current: 10, played_today: false } },
  });
  expect((await member.get('/pokebot/season/info')).body).toMatchObject({
    current_season: 2,
    needs_update: false,
  });
  expect((await member.get('/pokebot/leaderboard')).body).toHaveProperty('leaderboard.length', 15);
  expect((await member.get('/pokebot/season/winners')).body).toHaveProperty(
    'seasons.0.winners.length',
    3,
  );

  expect((await member.get('/pokebot/today')).body).toMatchObject({
    wordle: { shared: 'open', daily: 'open', daily_streak: { current: 3 } },
  });
  expect((await member.get('/pokebot/raid')).body).toMatchObject({ can_attack: true });
  const moderator = await club.signIn(SAMPLE_ACCOUNTS.moderator);
  expect((await moderator.get('/pokebot/evolution')).body).toHaveProperty('options.0.ready', true);

  for (const game of GAMES) {
    expect((await member.get(`/pokebot/${game}`)).body).toMatchObject({
      success: null,
      already_guessed: false,
    });
    expect((await member.get(`/pokebot/${game}/guesses`)).body).toHaveProperty(
      'prev_guesses.length',
      2,
    );
    expect((await member.get(`/pokebot/${game}/history`)).body).toMatchObject({
      games: expect.arrayContaining(
        [true, false, null].map((success) => expect.objectContaining({ success })),
      ),
    });
  }
});
