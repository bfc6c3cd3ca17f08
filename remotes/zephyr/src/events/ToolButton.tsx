import { Button, IconButton } from '@guildhall/ui';
import type { ReactNode } from 'react';

interface ToolButtonProps {
  label: string;
  icon: ReactNode;
  iconOnly?: boolean;
  onClick: () => void;
}

/** A side action of an event: an icon on its card, and a labelled button on its own page. */
export function ToolButton({ label, iconOnly, ...button }: ToolButtonProps): ReactNode {
  if (iconOnly) return <IconButton label={label} {...button} />;
  return (
    <Button variant="secondary" size="sm" {...button}>
      {label}
    </Button>
  );
}
