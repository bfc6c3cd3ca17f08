import { useStore } from '@guildhall/sdk';
import { ConfirmDialog } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { useShell } from '../../platform/shell/ShellContext';

export function LeaveDialog(): ReactNode {
  const request = useStore(useShell().leaveRequest);
  if (!request) return null;
  return (
    <ConfirmDialog
      danger
      title="Leave this page?"
      message={request.message ?? "You have changes that aren't saved. They will be lost."}
      confirmLabel="Leave"
      cancelLabel="Stay"
      onConfirm={request.leave}
      onClose={request.stay}
    />
  );
}
