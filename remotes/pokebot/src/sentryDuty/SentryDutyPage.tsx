import type { ReactNode } from 'react';
import { GamePage } from '../rounds/GamePage';
import { sentryDutyRules } from './sentryDutyRules';

export function SentryDutyPage(): ReactNode {
  return <GamePage rules={sentryDutyRules} />;
}
