import { addDays, dayAt, formatDay } from '@guildhall/rules/common/calendar';
import { formatInstant, zoneNote } from '@guildhall/rules/common/clubTime';
import { counted, formatNumber } from '@guildhall/rules/common/counted';
import { useClub, useToday } from '@guildhall/sdk';

export function formatXp(experience: number): string {
  return `${formatNumber(experience)}\u00a0XP`;
}

/** In its two largest units: "40 min", "2 h 30 min", "1 day 1 h". */
export function formatMinutes(exact: number): string {
  const minutes = Math.round(exact);
  if (minutes < 1) return 'under a minute';
  const hours = minutes < 24 * 60 ? Math.floor(minutes / 60) : Math.round(minutes / 60);
  const parts =
    hours < 24
      ? [hours && `${hours} h`, minutes % 60 && `${minutes % 60} min`]
      : [counted(Math.floor(hours / 24), 'day'), hours % 24 && `${hours % 24} h`];
  return parts.filter(Boolean).join(' ');
}

type ClubTime = (instant: string | Date, options: Intl.DateTimeFormatOptions) => string;

/** Writes an instant as the club's clocks show it. */
export function useClubTime(): ClubTime {
  const { timeZone } = useClub();
  return (instant, options) => formatInstant(instant, timeZone, options);
}

/** Writes a moment of the coming week as a person would: "today at 11:00", "Sunday at midnight". */
export function useMoment(): (instant: string | Date) => string {
  const { timeZone } = useClub();
  const today = useToday();
  const clubTime = useClubTime();
  return (given) => {
    const instant = new Date(given);
    const date = dayAt(instant, timeZone);
    const isMidnight = dayAt(new Date(instant.getTime() - 1), timeZone) < date;
    // People count midnight as the end of a day.
    const day = isMidnight ? addDays(date, -1) : date;
    const near = { [today]: isMidnight ? 'tonight' : 'today', [addDays(today, 1)]: 'tomorrow' };
    const time = isMidnight
      ? `midnight${zoneNote(instant, timeZone)}`
      : clubTime(instant, { timeStyle: 'short' });
    return `${near[day] ?? formatDay(day, { weekday: 'long' })} at ${time}`;
  };
}
