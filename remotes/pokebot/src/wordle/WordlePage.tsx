import { WORD_LENGTH, wordFeedback } from '@guildhall/rules/pokebot/wordle';
import type { ReactNode } from 'react';
import { api, bodyOf, type Schemas } from '../api/api';
import { GamePage } from '../play/GamePage';
import type { GameRules } from '../rounds/gameRules';
import { LetterLegend } from './LetterLegend';
import { describeWord } from './letters';
import { WordleBoard } from './WordleBoard';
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
  soloGuesses: (round) => round.word_guesses,

  isCorrect: ({ feedback }) => feedback.every((mark) => mark === 'correct'),
  describe: describeWord,
  toEmoji: ({ feedback }) => feedback.map((mark) => EMOJI[mark]).join(''),

  Board: WordleBoard,
  Answer: ({ answer: { name } }) => <WordTiles word={name} feedback={wordFeedback(name, name)} />,
  HistoryGuess: ({ guess }) => <WordTiles size="sm" word={guess.guess} feedback={guess.feedback} />,
  HowToPlay: WordleHowToPlay,
};

export function WordlePage(): ReactNode {
  return <GamePage rules={wordleRules} />;
}

function WordleHowToPlay(): ReactNode {
  return (
    <>
      <p>
        Find the word of {WORD_LENGTH} letters. If it were GRASS, the guess GHOST would be marked
        like this:
      </p>
      <WordTiles word="ghost" feedback={wordFeedback('grass', 'ghost')} />
      <p>And if it were STONE:</p>
      <WordTiles word="ghost" feedback={wordFeedback('stone', 'ghost')} />
      <LetterLegend />
    </>
  );
}
