import { useCapability } from '@guildhall/sdk';
import { Button, type ButtonProps, lazyDialog } from '@guildhall/ui';
import { CalendarSync } from 'lucide-react';
import { type ReactNode, useState } from 'react';

const FeedsDialog = lazyDialog(async () => (await import('./FeedsDialog')).FeedsDialog);

export function SubscribeButton({ children = 'Subscribe', ...button }: ButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!useCapability('calendar-feeds')) return null;

  return (
    <>
      <Button variant="secondary" icon={<CalendarSync />} {...button} onClick={() => setOpen(true)}>
        {children}
      </Button>
      {isOpen && <FeedsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
