import { addDays, type Day, formatDay, mondayOf } from '@guildhall/rules/common/calendar';
import { Button, IconButton } from '@guildhall/ui';
import { CalendarDays, ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { CalendarDialog } from '../dates/CalendarDialog';
import { relativeWeek } from '../dates/days';
import styles from './WeekControls.module.css';

interface WeekControlsProps {
  monday: Day;
  today: Day;
  onChange: (monday: Day) => void;
}

export function WeekControls({ monday, today, onChange }: WeekControlsProps): ReactNode {
  const [isPicking, setPicking] = useState(false);
  const isThisYear = monday.slice(0, 4) === today.slice(0, 4);
  const start = formatDay(monday, {
    day: 'numeric',
    month: 'long',
    year: isThisYear ? undefined : 'numeric',
  });
  const thisMonday = mondayOf(today);

  return (
    <div className={styles.controls}>
      <IconButton
        label="Previous week"
        variant="secondary"
        icon={<ChevronLeft />}
        onClick={() => onChange(addDays(monday, -7))}
      />
      <Button
        variant="secondary"
        icon={<CalendarDays />}
        aria-haspopup="dialog"
        className={styles.picker}
        onClick={() => setPicking(true)}
      >
        <span aria-live="polite">Week of {start}</span>
      </Button>
      <IconButton
        label="Next week"
        variant="secondary"
        icon={<ChevronRight />}
        onClick={() => onChange(addDays(monday, 7))}
      />
      <p className={styles.distance}>
        <span>{relativeWeek(monday, thisMonday)}</span>
        {monday !== thisMonday && (
          <button type="button" onClick={() => onChange(thisMonday)}>
            Back to This Week
          </button>
        )}
      </p>
      {isPicking && (
        <CalendarDialog
          label="Pick a week"
          description="Any day will do. Weeks start on Monday."
          highlightWeek
          value={monday}
          today={today}
          onChange={(day) => onChange(mondayOf(day))}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}
