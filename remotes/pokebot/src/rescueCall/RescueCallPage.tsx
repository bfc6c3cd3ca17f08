import type { ReactNode } from 'react';
import { GamePage } from '../play/GamePage';
import { rescueCallRules } from './rescueCallRules';

export function RescueCallPage(): ReactNode {
  return <GamePage rules={rescueCallRules} />;
}
