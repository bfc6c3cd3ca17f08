import { useCapability } from '@guildhall/sdk';
import { Button, type ButtonProps } from '@guildhall/ui';
import { CalendarSync } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LazyDialog } from '../loading/LazyDialog';

export function SubscribeButton({ children = 'Subscribe', ...button }: ButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  if (!useCapability('calendar-feeds')) return null;

  return (
    <>
      <Button variant="secondary" icon={<CalendarSync />} {...button} onClick={() => setOpen(true)}>
        {children}
      </Button>
      {isOpen && (
        <LazyDialog name="Calendar feeds" load={() => import('./FeedsDialog')} onClose={close}>
          {({ FeedsDialog }) => <FeedsDialog onClose={close} />}
        </LazyDialog>
      )}
    </>
  );
}
