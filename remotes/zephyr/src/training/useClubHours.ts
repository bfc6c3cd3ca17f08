import type { Day } from '@guildhall/rules/common/calendar';
import { formatHours, type Times } from '@guildhall/rules/zephyr/hours';
import { useClub } from '@guildhall/sdk';
import { zoneNoteOn } from '../events/timing';

/**
 * Writes `19:00–21:00`, with `Amsterdam time` after it where the reader's clock differs on that day.
 * The whole day gives null.
 */
export function useClubHours(): (date: Day, times: Partial<Times>) => string | null {
  const { timeZone } = useClub();
  return (date, times) => {
    const hours = formatHours(times);
    return hours && hours + zoneNoteOn(date, times.from, timeZone);
  };
}

/** For a heading over many times: ` (Amsterdam time)`, where the reader's clock differs. */
export function useZoneAside(date: Day): string {
  const note = zoneNoteOn(date, '12:00', useClub().timeZone);
  return note && ` (${note.trim()})`;
}
