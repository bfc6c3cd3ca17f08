import type { Day } from '@guildhall/rules/common/calendar';
import { LoadFailure } from '@guildhall/ui';
import { memo, type ReactNode } from 'react';
import { useTrainingDays } from '../training/useTrainingDays';
import type { CancelTarget } from './BoardCancelDialog';
import { ScheduleDayCard } from './ScheduleDayCard';
import styles from './SchedulePage.module.css';

interface ScheduleWeekProps {
  monday: Day;
  today: Day;
  onCancel: (target: CancelTarget) => void;
}

/** Memoised, so that it can trail the controls that page it. */
export const ScheduleWeek = memo(function ScheduleWeek(props: ScheduleWeekProps): ReactNode {
  const { monday, today, onCancel } = props;
  const week = useTrainingDays(monday, 1);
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
          onCancel={onCancel}
        />
      ))}
    </div>
  );
});
