import type { ReactNode } from 'react';
import { GamePage } from '../play/GamePage';
import { wordleRules } from './wordleRules';

export function WordlePage(): ReactNode {
  return <GamePage rules={wordleRules} />;
}
