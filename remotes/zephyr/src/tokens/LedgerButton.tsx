import { useCapability } from '@guildhall/sdk';
import { Button, type ButtonProps } from '@guildhall/ui';
import { History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LazyDialog } from '../loading/LazyDialog';

export function LedgerButton(button: ButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  if (!useCapability('token-ledger')) return null;

  return (
    <>
      <Button icon={<History />} {...button} onClick={() => setOpen(true)}>
        Token History
      </Button>
      {isOpen && (
        <LazyDialog name="Token History" load={() => import('./OwnLedgerDialog')} onClose={close}>
          {({ OwnLedgerDialog }) => <OwnLedgerDialog onClose={close} />}
        </LazyDialog>
      )}
    </>
  );
}
