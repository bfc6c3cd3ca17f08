import type { Day } from '@guildhall/rules/common/calendar';
import { useSignedInUser } from '@guildhall/sdk';
import { LoadFailure } from '@guildhall/ui';
import { memo, type ReactNode } from 'react';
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
    holdsOn(item).map(({ reservationId: id, amount, userId, name }) => ({
      id,
      date,
      amount,
      equipment: item.name,
      holder: userId === viewerId ? undefined : name,
    })),
  );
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
  if (!week.days && week.error) {
    return <LoadFailure query={week} title="Failed to fetch availability" />;
  }

  return (
    <div className={styles.week} aria-busy={!week.days}>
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
