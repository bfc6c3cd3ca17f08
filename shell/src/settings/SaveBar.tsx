import { useLeaveGuard } from '@guildhall/sdk';
import { Button, FloatingBar } from '@guildhall/ui';
import type { ReactNode } from 'react';

interface SaveBarProps {
  isDirty: boolean;
  isSaving: boolean;
  /** Why the form cannot be saved as it stands. */
  problem?: string | null;
  onReset(): void;
}

/** Goes last in a form, which it submits. While it shows, leaving the page asks first. */
export function SaveBar({ isDirty, isSaving, problem, onReset }: SaveBarProps): ReactNode {
  useLeaveGuard(isDirty);
  return (
    <FloatingBar open={isDirty} message={problem ?? 'You have unsaved changes'}>
      <Button variant="secondary" disabled={isSaving} onClick={onReset}>
        Reset
      </Button>
      <Button type="submit" pending={isSaving} aria-disabled={Boolean(problem)}>
        Save Changes
      </Button>
    </FloatingBar>
  );
}
