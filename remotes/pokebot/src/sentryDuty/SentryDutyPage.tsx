import type { ReactNode } from 'react';
import { GamePage } from '../play/GamePage';
import { sentryDutyRules } from './sentryDutyRules';

export function SentryDutyPage(): ReactNode {
  return <GamePage rules={sentryDutyRules} />;
}
