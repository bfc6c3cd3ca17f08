import type { ReactNode } from 'react';
import { Button } from './Button';
import { FloatingBar } from './FloatingBar';

interface SaveBarProps {
  isDirty: boolean;
  isSaving: boolean;
  /** Why the form cannot be saved as it stands. */
  problem?: string | null;
  /** Why the last try failed. */
  failure?: string | null;
  onReset(): void;
}

/** Goes last in a form, which it submits. */
export function SaveBar({ isDirty, isSaving, problem, failure, onReset }: SaveBarProps): ReactNode {
  return (
    <FloatingBar open={isDirty} message={problem ?? failure ?? 'You have unsaved changes'}>
      <Button variant="secondary" disabled={isSaving} onClick={onReset}>
        Reset
      </Button>
      <Button type="submit" pending={isSaving} aria-disabled={Boolean(problem)}>
        Save Changes
      </Button>
    </FloatingBar>
  );
}
