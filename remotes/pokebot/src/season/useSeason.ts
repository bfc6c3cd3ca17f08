import { type Day, daysBetween } from '@guildhall/rules/calendar';
import { counted } from '@guildhall/rules/counted';
import { useToday } from '@guildhall/sdk';
import { api } from '../api/api';

export interface Season {
  name: string;
  needsUpdate: boolean;
  /** Null until the admin sets an end date. */
  end: { day: Day; countdown: string } | null;
}

function countdown(days: number): string {
  if (days < 0) return 'Awaiting results';
  if (days === 0) return 'Last day';
  return `${counted(days, 'day')} left`;
}

/** Undefined while loading, and null when the check failed: no page depends on it. */
export function useSeason(): Season | null | undefined {
  const today = useToday();
  const { data, isError } = api.useQuery('get', '/pokebot/season/info');
  if (!data) return isError ? null : undefined;
  const day = data.season_ends_on;
  return {
    name: data.season_name ?? `Season ${data.current_season}`,
    needsUpdate: data.needs_update,
    end: day ? { day, countdown: countdown(daysBetween(today, day)) } : null,
  };
}
