import { type Day, mondayOf } from '@guildhall/rules/common/calendar';
import { startTransition, useDeferredValue, useOptimistic } from 'react';
import { useDayParam } from '../dates/days';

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
export function useWeek(today: Day): Week {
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
