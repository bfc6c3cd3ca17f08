import { Dialog, LoadFailure, LoadingScreen } from '@guildhall/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../api/api';
import { Ledger } from './Ledger';

export function OwnLedgerDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [page, setPage] = useState(1);
  const ledger = api.useQuery(
    'get',
    '/zephyr/tokens',
    { params: { query: { page } } },
    { placeholderData: keepPreviousData },
  );

  return (
    <Dialog title="Token History" onClose={onClose}>
      {ledger.isPending && <LoadingScreen compact />}
      {ledger.isLoadingError && <LoadFailure query={ledger} compact level={3} />}
      {ledger.data && <Ledger ledger={ledger.data} onPageChange={setPage} />}
    </Dialog>
  );
}
