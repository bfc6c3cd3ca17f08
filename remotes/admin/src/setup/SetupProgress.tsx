import { ProgressBar } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { isOpen, type Step } from './useSetup';

export function SetupProgress({ steps }: { steps: Step[] }): ReactNode {
  const settled = steps.filter((step) => !isOpen(step)).length;
  return (
    <ProgressBar
      segmented
      label={settled === steps.length ? 'Your club is ready' : 'Steps taken'}
      tone="success"
      value={settled}
      max={steps.length}
      valueText={`${settled} of ${steps.length}`}
    />
  );
}
