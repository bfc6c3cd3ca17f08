import { useCapability } from '@guildhall/sdk';
import { Button } from '@guildhall/ui';
import { History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LazyDialog } from '../loading/LazyDialog';

export function LedgerButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  if (!useCapability('token-ledger')) return null;

  return (
    <>
      <Button variant="secondary" icon={<History />} onClick={() => setOpen(true)}>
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
