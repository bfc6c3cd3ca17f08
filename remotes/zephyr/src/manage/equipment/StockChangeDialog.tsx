import { counted } from '@guildhall/rules/common/counted';
import { describeError } from '@guildhall/sdk';
import { FormDialog } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import type { InventoryItem } from '../../api/types';
import { ImpactPreview } from '../ImpactPreview';
import { useFinishChange } from '../useFinishChange';
import { useRefreshTools } from '../useRefreshTools';

interface StockChangeDialogProps {
  item: InventoryItem;
  changes: Partial<Pick<InventoryItem, 'name' | 'amount' | 'retired'>>;
  title: string;
  verb: string;
  disabledReason?: string | null;
  doneMessage: string;
  onClose: () => void;
  children: ReactNode;
}

/** Saves a change to equipment. The server cancels only the reservations that were listed here. */
export function StockChangeDialog(props: StockChangeDialogProps): ReactNode {
  const { item, changes, title, verb, disabledReason, doneMessage, onClose, children } = props;
  const path = { id: item.id };
  const amount = changes.retired ? 0 : (changes.amount ?? item.amount);
  const isLess = amount < item.amount;

  const impact = api.useQuery(
    'get',
    '/zephyr/equipment/{id}/impact',
    { params: { path, query: { amount } } },
    { enabled: isLess, gcTime: 0 },
  );
  const finish = useFinishChange(onClose);
  const saving = api.useMutation('patch', '/zephyr/equipment/{id}', {
    onSuccess: () => finish(doneMessage),
    // Someone may have booked since the list was made.
    onError: useRefreshTools(),
  });

  const displaced = impact.data?.reservations.map(({ id }) => id) ?? [];
  const cancels = displaced.length > 0;
  return (
    <FormDialog
      title={title}
      submitLabel={
        cancels ? `${verb} and cancel ${counted(displaced.length, 'reservation')}` : verb
      }
      submitVariant={cancels ? 'danger' : 'primary'}
      disabledReason={disabledReason}
      canSubmit={!isLess || impact.data !== undefined}
      cancelLabel="Go back"
      pending={saving.isPending}
      error={saving.error && describeError(saving.error)}
      onSubmit={() =>
        saving.mutate({ params: { path }, body: { ...changes, cancel_reservations: displaced } })
      }
      onClose={onClose}
    >
      {children}
      {isLess && <ImpactPreview query={impact} />}
    </FormDialog>
  );
}
