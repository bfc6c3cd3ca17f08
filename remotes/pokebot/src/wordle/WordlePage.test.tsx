import { type CannedAnswers, failure, renderWithHost } from '@guildhall/sdk/testing';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { openRound, roundDetails, solvedRound, wordGuesses } from '../samples/sampleRounds';
import { WordlePage } from './WordlePage';

// These run without capabilities, against only the fields of the core API.
const open: CannedAnswers = {
  'GET /pokebot/wordle': openRound,
  'GET /pokebot/wordle/guesses': { prev_guesses: wordGuesses('crane') },
};

const solved: CannedAnswers = {
  'GET /pokebot/wordle': solvedRound,
  'GET /pokebot/wordle/guesses': { prev_guesses: wordGuesses('crane', 'panda', 'apple') },
  'GET /pokebot/wordle/answer': { answer: 'apple' },
};

test('only five letters are sent, in lower case, and a refused word stays in the boxes', async () => {
  const refusal = failure(400, 'That is not a word.', 'unknown_guess');
  const { host } = renderWithHost(<WordlePage />, {
    api: { ...open, 'POST /pokebot/wordle': refusal },
  });
  const field = await screen.findByRole('textbox');

  await userEvent.keyboard('Zz1zz{Enter}Yx{Enter}');

  await screen.findByText('That is not a word.');
  const sent = host.calls.filter((call) => call.method === 'POST').map((call) => call.body);
  expect(sent).toEqual([{ guess: 'zzzzy' }]);
  expect(field).toHaveProperty('value', 'zzzzy');
  expect(screen.queryByRole('tab', { name: 'Practice' })).toBeNull();
});

test('typing in a dialog does not reach the board', async () => {
  renderWithHost(<WordlePage />, { api: open });
  const field = await screen.findByRole('textbox');
  await userEvent.click(screen.getByRole('button', { name: 'How to play' }));
  screen.getByRole('button', { name: 'Got It' }).focus();
  await userEvent.keyboard('abc');
  expect(field).toHaveProperty('value', '');
});

test('a solved round fetches its answer, and works out the winner and the next start', async () => {
  renderWithHost(<WordlePage />, { api: solved, now: '2026-10-22T10:00:00Z' });
  const result = await screen.findByRole('region', { name: 'Result' });
  await within(result).findByRole('img', { name: /^apple\./ });
  expect(result.textContent).toContain('board Guessed correctly!');
  expect(result.textContent).toMatch(/Next: today at 12:40( Amsterdam time)?, in 40 min/);
});

test.each([
  [solvedRound, 'New game available now!'],
  [
    { ...openRound, success: false, attempts: 0 },
    /^Next: tonight at midnight( Amsterdam time)?, in 2 h 30 min$/,
  ],
])('late in the evening an ended round says when the next is (%#)', async (state, text) => {
  const api = { ...solved, 'GET /pokebot/wordle': state };
  renderWithHost(<WordlePage />, { api, now: '2026-10-22T19:30:00Z' });
  expect(await screen.findByText(text)).toBeDefined();
});

test('an answer that fails to load says so, and leaves the rest of the result', async () => {
  const api = { ...solved, 'GET /pokebot/wordle/answer': failure(404, 'Gone.') };
  renderWithHost(<WordlePage />, { api });
  await screen.findByText('Failed to load wordle answer');
  expect(screen.getByText('3 of 8')).toBeDefined();
});

test('someone outside the Discord server is told why they cannot guess', async () => {
  renderWithHost(<WordlePage />, { api: open, user: { inGuild: false } });
  await screen.findByText(/people in the club's Discord server/);
  expect(screen.queryByRole('textbox')).toBeNull();
});

test('Play Solo hands the focus to the practice round that replaces it', async () => {
  const practice = { id: 1, success: null, attempts: 8, word_guesses: [], pokemon_guesses: [] };
  renderWithHost(<WordlePage />, {
    capabilities: ['pokebot-practice'],
    api: { ...solved, 'GET /pokebot/practice/wordle': practice },
  });
  await userEvent.click(await screen.findByRole('link', { name: 'Play Solo' }));
  const round = await screen.findByRole('region', { name: 'Practice round' });
  await waitFor(() => expect(document.activeElement).toBe(round));
  expect(within(round).getByText('No guesses yet')).toBeTruthy();
});

test.each([
  [true, false, 'The Club Solved It!'],
  [true, true, 'You Found the Word!'],
  [false, false, 'The club used every attempt without finding the answer.'],
  [false, true, 'You failed to find the word. Try again another time!'],
])(
  'an ended round says "you" only to those who guessed in it (%#)',
  async (success, isMine, text) => {
    const guesses = wordGuesses('crane').map((one) => ({ ...one, is_mine: isMine }));
    const api = {
      ...solved,
      'GET /pokebot/wordle': {
        ...solvedRound,
        success,
        already_guessed: true,
        round: roundDetails,
      },
      'GET /pokebot/wordle/guesses': { prev_guesses: guesses, round_id: roundDetails.id },
    };
    renderWithHost(<WordlePage />, { api });
    expect(await screen.findByText(text)).toBeDefined();
  },
);

test('after a guess in a round that carries over, no new game is promised', async () => {
  const api = { ...open, 'GET /pokebot/wordle': { ...openRound, already_guessed: true } };
  renderWithHost(<WordlePage />, { api });
  await screen.findByText(/^Guess again tomorrow/);
  expect(screen.queryByText(/new game/i)).toBeNull();
});

test('letters, keys and names are kept from translation', async () => {
  renderWithHost(<WordlePage />, { api: open });
  const kept = [
    await screen.findByRole('img', { name: /^crane/ }),
    screen.getByRole('button', { name: 'q' }),
    screen.getByText('captain'),
  ];
  expect(kept.map((element) => element.getAttribute('translate'))).toEqual(['no', 'no', 'no']);
});
