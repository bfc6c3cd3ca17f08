import type { ReactNode } from 'react';

export function RulesPage(): ReactNode {
  return <h1>Quiz Rules</h1>;
}
