import { formatNumber } from '@guildhall/rules/common/counted';
import { dateFormat } from '@guildhall/rules/common/dateFormat';
import { useClub } from '@guildhall/sdk';

export function formatXp(experience: number): string {
  return `${formatNumber(experience)}\u00a0XP`;
}

type ClubTime = (instant: string | Date, options: Intl.DateTimeFormatOptions) => string;

/** Writes an instant as the club's clocks show it. */
export function useClubTime(): ClubTime {
  const { timeZone } = useClub();
  return (instant, options) => dateFormat({ ...options, timeZone }).format(new Date(instant));
}
