import type { Day } from '@guildhall/rules/common/calendar';
import { ConfirmDialog } from '@guildhall/ui';
import type { ComponentProps, ReactNode } from 'react';
import { DaySummary } from './DaySummary';

interface CancellationDialogProps extends ComponentProps<typeof ConfirmDialog> {
  date: Day;
  /** What was reserved. */
  summary: string;
}

/** The question that both a reservation's holder and the board are asked. */
export function CancellationDialog({
  date,
  summary,
  children,
  ...dialog
}: CancellationDialogProps): ReactNode {
  return (
    <ConfirmDialog
      danger
      title="Cancel Reservation"
      message="Are you sure you want to cancel this reservation?"
      confirmLabel="Yes, Cancel It"
      cancelLabel="Keep It"
      {...dialog}
    >
      <DaySummary date={date} title={summary} />
      {children}
    </ConfirmDialog>
  );
}
