import type { ReactNode } from 'react';
import type { InventoryItem } from '../../api/types';
import { StockChangeDialog } from './StockChangeDialog';

interface RetireEquipmentDialogProps {
  item: InventoryItem;
  onClose: () => void;
}

export function RetireEquipmentDialog({ item, onClose }: RetireEquipmentDialogProps): ReactNode {
  return (
    <StockChangeDialog
      item={item}
      changes={{ retired: true }}
      title={`Retire ${item.name}?`}
      verb="Retire"
      doneMessage={`${item.name} was retired.`}
      onClose={onClose}
    >
      <p>Members can no longer reserve it. Its history stays, and you can bring it back later.</p>
    </StockChangeDialog>
  );
}
