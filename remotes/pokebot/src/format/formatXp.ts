import { formatNumber } from '@guildhall/rules/common/counted';

export function formatXp(experience: number): string {
  return `${formatNumber(experience)}\u00a0XP`;
}
