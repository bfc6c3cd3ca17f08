import { type Day, daysBetween } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { useClub, useToday } from '@guildhall/sdk';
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

/**
 * Undefined while loading, and null when the check failed: no page depends on it. Past the season's
 * guard no update can be due, so the club's own settings will do, if they name the season.
 */
export function useSeason(isPastGuard: boolean): Season | null | undefined {
  const today = useToday();
  const { name, endsOn } = useClub().season;
  const isKnown = isPastGuard && name !== null;
  const { data, isError } = api.useQuery('get', '/pokebot/season/info', {}, { enabled: !isKnown });

  function endOn(day: Day | null | undefined): Season['end'] {
    return day ? { day, countdown: countdown(daysBetween(today, day)) } : null;
  }

  if (isKnown) return { name, needsUpdate: false, end: endOn(endsOn) };
  if (!data) return isError ? null : undefined;
  return {
    name: data.season_name ?? `Season ${data.current_season}`,
    needsUpdate: data.needs_update,
    end: endOn(data.season_ends_on),
  };
}
