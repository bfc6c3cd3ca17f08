import { addDays, type Day } from '@guildhall/rules/common/calendar';
import { isTrainingDay, trainingDaysBetween } from '@guildhall/rules/zephyr/clubRules';
import { useCapability } from '@guildhall/sdk';
import type { Retryable } from '@guildhall/ui';
import { useQuery } from '@tanstack/react-query';
import { api } from '../api/api';
import type { DayAvailability } from '../api/types';
import { useRules } from './rules';
import { type TrainingDay, toTrainingDay } from './trainingDay';
import { useClosedDates } from './useBookings';

interface TrainingDays extends Retryable {
  /** Known at once, so that a page can lay itself out before the days arrive. */
  dates: Day[];
  days: TrainingDay[] | undefined;
}

const DAY_CALL = '/zephyr/reservations/date';

async function fetchDay(date: Day): Promise<{ date: Day; availability?: DayAvailability }> {
  const { data } = await api.client.GET(DAY_CALL, { params: { query: { date } } });
  return { date, availability: data };
}

/** Whole weeks in one call where the server offers that, and otherwise a call for each day. */
export function useTrainingDays(monday: Day, weeks: number): TrainingDays {
  const hasSchedule = useCapability('schedule');
  const rules = useRules();
  const dates = trainingDaysBetween(rules, monday, addDays(monday, weeks * 7 - 1));

  const schedule = api.useQuery(
    'get',
    '/zephyr/schedule',
    { params: { query: { week: monday, weeks } } },
    { enabled: hasSchedule },
  );
  const closed = useClosedDates(!hasSchedule);
  const singles = useQuery({
    queryKey: ['get', DAY_CALL, dates],
    queryFn: () => Promise.all(dates.map(fetchDay)),
    enabled: !hasSchedule,
  });

  if (hasSchedule) {
    // A reservation outlasts a change of rules, and keeps its day on the page.
    const days = schedule.data?.days
      .filter(
        (day) =>
          isTrainingDay(rules, day.date) || day.equipment.some((item) => item.reservation_count),
      )
      .map((day) => toTrainingDay(day.date, day));
    return { ...schedule, dates: days?.map(({ date }) => date) ?? dates, days };
  }

  const days = singles.data?.flatMap(({ date, availability }) =>
    availability ? toTrainingDay(date, availability, closed.dates) : [],
  );
  return { ...singles, dates, days: closed.isLoading ? undefined : days };
}
