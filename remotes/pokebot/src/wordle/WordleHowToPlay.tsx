import { WORD_LENGTH, wordFeedback } from '@guildhall/rules/pokebot/wordle';
import type { ReactNode } from 'react';
import { LetterLegend } from './LetterLegend';
import { WordTiles } from './WordTiles';

export function WordleHowToPlay(): ReactNode {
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
