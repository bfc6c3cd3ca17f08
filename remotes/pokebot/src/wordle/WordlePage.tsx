import type { ReactNode } from 'react';
import { GamePage } from '../rounds/GamePage';
import { wordleRules } from './wordleRules';

export function WordlePage(): ReactNode {
  return <GamePage rules={wordleRules} />;
}
