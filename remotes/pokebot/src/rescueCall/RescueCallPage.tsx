import type { ReactNode } from 'react';
import { GamePage } from '../rounds/GamePage';
import { rescueCallRules } from './rescueCallRules';

export function RescueCallPage(): ReactNode {
  return <GamePage rules={rescueCallRules} />;
}
