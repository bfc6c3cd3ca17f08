import { type CannedAnswers, failure, renderWithHost } from '@guildhall/sdk/testing';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { openRound, solvedRound, wordGuesses } from '../samples/sampleRounds';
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
  screen.getByRole('button', { name: 'Got it' }).focus();
  await userEvent.keyboard('abc');
  expect(field).toHaveProperty('value', '');
});

test('a solved round fetches its answer, and works out the winner and the next start', async () => {
  renderWithHost(<WordlePage />, { api: solved, now: '2026-10-22T10:00:00Z' });
  const result = await screen.findByRole('region', { name: 'Result' });
  await within(result).findByRole('img', { name: /^apple\./ });
  expect(result.textContent).toContain('board Guessed correctly!');
  expect(result.textContent).toContain('Next: today at 12:40, in 40 min');
});

test.each([
  [solvedRound, 'New game available now!'],
  [{ ...openRound, success: false, attempts: 0 }, 'Next: tomorrow at midnight, in 2 h 30 min'],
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

test('Play solo hands the focus to the practice round that replaces it', async () => {
  const practice = { id: 1, success: null, attempts: 8, word_guesses: [], pokemon_guesses: [] };
  renderWithHost(<WordlePage />, {
    capabilities: ['pokebot-practice'],
    api: { ...solved, 'GET /pokebot/practice/wordle': practice },
  });
  await userEvent.click(await screen.findByRole('link', { name: 'Play solo' }));
  const round = await screen.findByRole('region', { name: 'Practice round' });
  await waitFor(() => expect(document.activeElement).toBe(round));
  expect(within(round).getByText('No guesses yet')).toBeTruthy();
});
