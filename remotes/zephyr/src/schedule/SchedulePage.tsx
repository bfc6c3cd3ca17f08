import { addDays, type Day, formatDay, mondayOf } from '@guildhall/rules/common/calendar';
import { trainingDaysBetween } from '@guildhall/rules/zephyr/clubRules';
import { useToday } from '@guildhall/sdk';
import { Alert, BackLink, Button, Page, PageHeader } from '@guildhall/ui';
import { CalendarClock } from 'lucide-react';
import { type ReactNode, startTransition, useDeferredValue, useOptimistic } from 'react';
import { Link } from 'react-router';
import { useDayParam } from '../dates/days';
import { useRules, WithRules } from '../training/rules';
import { useLiveBookings } from '../training/useBookings';
import { useZoneAside } from '../training/useClubHours';
import styles from './SchedulePage.module.css';
import { ScheduleWeek } from './ScheduleWeek';
import { WeekControls } from './WeekControls';

export function SchedulePage(): ReactNode {
  const today = useToday();
  const { monday, shownMonday, turnTo } = useWeek(today);
  const zone = useZoneAside(monday);

  useLiveBookings();

  return (
    <Page>
      <div className={styles.top}>
        <PageHeader
          back={
            <BackLink as={Link} to="/zephyr/reservations">
              My Reservations
            </BackLink>
          }
          title="Training Schedule"
          subtitle={`See who trains when${zone}, and what is still free.`}
        />
        <WeekControls monday={monday} today={today} onChange={turnTo} />
      </div>
      <WithRules>
        <NextWeekPointer monday={monday} today={today} onChange={turnTo} />
        <ScheduleWeek monday={shownMonday} today={today} />
      </WithRules>
    </Page>
  );
}

interface Week {
  /** For the controls, which answer a tap at once. */
  monday: Day;
  /** For the days, which take longer to draw and follow. */
  shownMonday: Day;
  turnTo: (monday: Day) => void;
}

function nextPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** The week in the address. A new address renders every link again, so it waits for the paint. */
function useWeek(today: Day): Week {
  const { day, setDay } = useDayParam('week');
  const inAddress = mondayOf(day ?? today);
  const [monday, showMonday] = useOptimistic(inAddress);

  function turnTo(next: Day): void {
    startTransition(async () => {
      showMonday(next);
      await nextPaint();
      setDay(next);
    });
  }

  return { monday, shownMonday: useDeferredValue(inAddress), turnTo };
}

interface NextWeekPointerProps {
  /** Of the week that is shown. */
  monday: Day;
  today: Day;
  onChange: (monday: Day) => void;
}

/** After its last training day, this week has nothing left to book. */
function NextWeekPointer({ monday, today, onChange }: NextWeekPointerProps): ReactNode {
  const rules = useRules();
  if (monday !== mondayOf(today) || rules.slots.length === 0) return null;
  if (trainingDaysBetween(rules, today, addDays(monday, 6)).length > 0) return null;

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
