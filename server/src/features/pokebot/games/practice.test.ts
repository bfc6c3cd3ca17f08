import { ATTEMPTS, GAMES } from '@guildhall/rules/pokebot/rounds';
import { expect, test } from 'vitest';
import type { Schemas } from '../../../platform/plugin/handlers';
import { outcomeOf } from '../../../testing/outcomeOf';
import { startClub } from '../../../testing/startClub';
import { practiceAnswer, wrongGuesses } from '../testing';
import { read, signInPlayer } from '../testPlayers';

test.each(GAMES)(
  '%s: practice has all the attempts, and touches neither XP nor the shared round',
  async (game) => {
    const club = await startClub();
    const player = await signInPlayer(club);
    const path = `/pokebot/practice/${game}`;
    const play = (text: string | undefined, id: number) =>
      player.post(`${path}/guesses`, { guess: text, round_id: id });

    const lost = await read<Schemas['PracticeRound']>(player, path);
    expect(lost).toMatchObject({ success: null, attempts: ATTEMPTS[game] });
    expect(lost).not.toHaveProperty('answer');
    const answer = await practiceAnswer(club.context, player.user, game);
    const misses = (await wrongGuesses(club.context, game, 11)).filter((text) => text !== answer);
    await play(misses[0], lost.id);
    expect(outcomeOf(await play(misses[0], lost.id))).toBe('already_tried');
    for (const miss of misses.slice(1, ATTEMPTS[game])) await play(miss, lost.id);
    expect(await read(player, path)).toMatchObject({
      success: false,
      attempts: 0,
      answer: { name: answer },
    });
    expect(outcomeOf(await play(answer, lost.id))).toBe('round_over');

    await player.post(path);
    const { id } = await read<Schemas['PracticeRound']>(player, path);
    const nextAnswer = await practiceAnswer(club.context, player.user, game);
    expect(outcomeOf(await play(nextAnswer, lost.id))).toBe('round_over');
    const list = game === 'wordle' ? 'word_guesses' : 'pokemon_guesses';
    expect((await play(nextAnswer, id)).body).toMatchObject({
      success: true,
      [list]: [{ is_mine: true }],
    });

    expect(await read(player, '/pokebot/')).toMatchObject({
      current_xp: 0,
      pokemon: { guesses: 0, wins: 0, losses: 0 },
    });
    expect(await read(player, `/pokebot/${game}`)).toMatchObject({
      attempts: ATTEMPTS[game],
      already_guessed: false,
    });
  },
);

test('a practice call can be played, and a guess previewed', async () => {
  const club = await startClub();
  const player = await signInPlayer(club);
  const { cries_number } = await read<Schemas['PracticeRound']>(player, '/pokebot/practice/cries');
  const { sound } = await read<Schemas['Cry']>(player, `/pokebot/cries/sound/${cries_number}`);
  expect(sound).toMatch(/^data:audio\/wav;base64,UklGR/);

  const preview = async (pokemon: string) =>
    (await player.post('/pokebot/cries/query', { pokemon })).body;
  expect(await preview('farfetchd')).toEqual({ sprite: '/media/pokebot/sprites/83.gif' });
  expect(await preview('farfe')).toEqual({ sprite: null });
});
