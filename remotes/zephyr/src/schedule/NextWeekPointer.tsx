import { addDays, type Day, formatDay, mondayOf } from '@guildhall/rules/common/calendar';
import { trainingDaysBetween } from '@guildhall/rules/zephyr/booking';
import { Alert, Button } from '@guildhall/ui';
import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';

interface NextWeekPointerProps {
  /** Of the week that is shown. */
  monday: Day;
  today: Day;
  onChange: (monday: Day) => void;
}

/** From Thursday on, this week has nothing left to book. */
export function NextWeekPointer({ monday, today, onChange }: NextWeekPointerProps): ReactNode {
  if (monday !== mondayOf(today)) return null;
  if (trainingDaysBetween(today, addDays(monday, 6)).length > 0) return null;

  const nextMonday = addDays(monday, 7);
  return (
    <Alert
      icon={<CalendarClock size={20} />}
      title="This week's training is over"
      action={<Button onClick={() => onChange(nextMonday)}>See Next Week</Button>}
    >
      The week of {formatDay(nextMonday, { day: 'numeric', month: 'long' })} is up next.
    </Alert>
  );
}
