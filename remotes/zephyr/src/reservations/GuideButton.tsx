import { useSignedInUser } from '@guildhall/sdk';
import { Button, type ButtonProps } from '@guildhall/ui';
import { BookOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LazyDialog } from '../loading/LazyDialog';

export function GuideButton(button: ButtonProps): ReactNode {
  const user = useSignedInUser();
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);

  return (
    <>
      <Button icon={<BookOpen />} {...button} onClick={() => setOpen(true)}>
        Reservation Guide
      </Button>
      {isOpen && (
        <LazyDialog name="Guide" load={() => import('./GuideDialog')} onClose={close}>
          {({ GuideDialog }) => <GuideDialog roles={user} onClose={close} />}
        </LazyDialog>
      )}
    </>
  );
}
