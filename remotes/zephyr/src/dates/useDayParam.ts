import { type Day, isDay } from '@guildhall/rules/common/calendar';
import { useSearchParams } from 'react-router';

interface DayParam {
  /** Null when the address has no such parameter, or it holds no date. */
  day: Day | null;
  isMalformed: boolean;
  setDay: (day: Day) => void;
}

/** A day kept in the address, so that a view can be linked to and survives a reload. */
export function useDayParam(name: string): DayParam {
  const [params, setParams] = useSearchParams();
  const text = params.get(name);
  const day = text && isDay(text) ? text : null;
  return {
    day,
    isMalformed: Boolean(text) && !day,
    setDay: (next) => setParams({ [name]: next }, { replace: true }),
  };
}
