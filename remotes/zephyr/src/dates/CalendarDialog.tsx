import { Dialog, LoadFailure, Skeleton } from '@guildhall/ui';
import type { Calendar } from '@guildhall/ui/calendar';
import type { ComponentProps, ReactNode } from 'react';
import { useModule } from '../loading/useModule';

interface CalendarDialogProps extends ComponentProps<typeof Calendar> {
  description: string;
  onClose: () => void;
}

/** Closes as soon as a day is picked. */
export function CalendarDialog({
  description,
  onChange,
  onClose,
  ...calendar
}: CalendarDialogProps): ReactNode {
  const picker = useModule('Calendar', () => import('@guildhall/ui/calendar'));

  function pick(day: string): void {
    onChange(day);
    onClose();
  }

  return (
    <Dialog size="sm" title={calendar.label} description={description} onClose={onClose}>
      {picker.isPending && <Skeleton shape="card" height="22rem" />}
      {picker.isError && <LoadFailure query={picker} compact level={3} />}
      {picker.data && <picker.data.Calendar {...calendar} autoFocus onChange={pick} />}
    </Dialog>
  );
}
