import { wordFeedback } from '@guildhall/rules/pokebot/wordle';
import { api, type Schemas } from '../api/api';
import { bodyOf } from '../api/bodyOf';
import type { GameRules } from '../rounds/gameRules';
import { describeWord } from './letters';
import { WordleBoard } from './WordleBoard';
import { WordleHowToPlay } from './WordleHowToPlay';
import { WordTiles } from './WordTiles';

const EMOJI = { correct: '🟩', present: '🟡', absent: '⬛' };

export const wordleRules: GameRules<Schemas['WordGuess']> = {
  game: 'wordle',
  texts: {
    history: 'Wordle History',
    loadFailure: 'Failed to load wordle data',
    answerFailure: 'Failed to load wordle answer',
    solved: 'You Found the Word!',
    failed: 'You failed to find the word. Try again another time!',
  },

  loadState: () => bodyOf(api.client.GET('/pokebot/wordle')),
  loadGuesses: () => bodyOf(api.client.GET('/pokebot/wordle/guesses')),
  loadHistory: (query) => bodyOf(api.client.GET('/pokebot/wordle/history', { params: { query } })),
  async loadAnswer() {
    const { answer } = await bodyOf(api.client.GET('/pokebot/wordle/answer'));
    return { name: answer };
  },
  sendGuess: (guess, round_id) =>
    bodyOf(api.client.POST('/pokebot/wordle', { body: { guess, round_id } })),
  practiceGuesses: (round) => round.word_guesses,

  isCorrect: ({ feedback }) => feedback.every((mark) => mark === 'correct'),
  describe: describeWord,
  toEmoji: ({ feedback }) => feedback.map((mark) => EMOJI[mark]).join(''),

  Board: WordleBoard,
  Answer: ({ answer: { name } }) => <WordTiles word={name} feedback={wordFeedback(name, name)} />,
  HistoryGuess: ({ guess }) => <WordTiles size="sm" word={guess.guess} feedback={guess.feedback} />,
  HowToPlay: WordleHowToPlay,
};
