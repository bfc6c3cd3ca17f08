import type { DayRefusal } from '@guildhall/rules/booking';
import type { DayMark } from '@guildhall/ui/calendar';

const refusalMarks: Partial<Record<DayRefusal['code'], Omit<DayMark, 'label'>>> = {
  past_date: { text: 'Day passed', tone: 'neutral' },
  no_training: { text: 'Closed', tone: 'neutral' },
  already_reserved: { text: 'Yours', tone: 'accent' },
  too_far_ahead: { text: 'Not yet', tone: 'neutral' },
};

/** The shortest thing there is to say about a training day. Without equipment, it is not "Full". */
export function markDay(
  refusal: DayRefusal | null,
  equipment: { amount_left: number }[],
): DayMark | null {
  const mark = refusal && refusalMarks[refusal.code];
  if (mark) return { ...mark, label: refusal.message };
  if (equipment.length === 0) return null;

  const left = equipment.reduce((sum, { amount_left }) => sum + amount_left, 0);
  if (left <= 0) return { text: 'Full', label: 'Fully booked', tone: 'danger' };
  return { text: `${left} left`, label: `${left} left`, tone: 'success' };
}
