import type { Day } from '@guildhall/rules/common/calendar';
import { useSignedInUser } from '@guildhall/sdk';
import { EmptyState, LoadFailure } from '@guildhall/ui';
import { memo, type ReactNode, type RefObject, useEffect, useRef } from 'react';
import type { CancelTarget } from '../training/CancelReservationDialog';
import { holdsOn, type TrainingDay } from '../training/trainingDay';
import { useCancelling } from '../training/useCancelling';
import { useTrainingDays } from '../training/useTrainingDays';
import { ScheduleDayCard } from './ScheduleDayCard';
import styles from './SchedulePage.module.css';

interface ScheduleWeekProps {
  monday: Day;
  today: Day;
}

function targetsOn({ date, equipment }: TrainingDay, viewerId: number): CancelTarget[] {
  return equipment.flatMap((item) =>
    holdsOn(item).map(({ reservationId: id, amount, userId, name, from, to }) => ({
      id,
      date,
      from,
      to,
      amount,
      equipment: item.name,
      holder: userId === viewerId ? undefined : name,
    })),
  );
}

/** Where days are stacked, those that have passed would stand between a visitor and today. */
function useOpenOnToday(
  dates: Day[],
  today: Day,
  isLoaded: boolean,
): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  const hasOpened = useRef(false);
  const index = dates.findIndex((date) => date >= today);
  useEffect(() => {
    if (!isLoaded || hasOpened.current) return;
    hasOpened.current = true;
    const [first, card] = [ref.current?.children[0], ref.current?.children[index]];
    if (!first || !card || window.scrollY > 0) return;
    if (card.getBoundingClientRect().top > first.getBoundingClientRect().top) card.scrollIntoView();
  }, [isLoaded, index]);
  return ref;
}

/** Memoised, so that it can trail the controls that page it. */
export const ScheduleWeek = memo(function ScheduleWeek(props: ScheduleWeekProps): ReactNode {
  const { monday, today } = props;
  const week = useTrainingDays(monday, 1);
  const user = useSignedInUser();
  const { ask, dialog } = useCancelling(
    week.days?.flatMap((day) => targetsOn(day, user.id)) ?? [],
    today,
  );
  const ref = useOpenOnToday(week.dates, today, week.days !== undefined);
  if (!week.days && week.error) {
    return <LoadFailure query={week} title="Failed to fetch availability" />;
  }

  if (week.days?.length === 0) {
    return (
      <EmptyState illustration="calendar" title="No training days">
        The board has not set any.
      </EmptyState>
    );
  }

  return (
    <div ref={ref} className={styles.week} aria-busy={!week.days}>
      {week.dates.map((date, index) => (
        <ScheduleDayCard
          key={date}
          date={date}
          day={week.days?.[index]}
          today={today}
          onCancel={ask}
        />
      ))}
      {dialog}
    </div>
  );
});
