import { type ReactNode, useState } from 'react';
import type { InventoryItem } from '../../api/types';
import { EquipmentFields, problemWith } from './EquipmentFields';
import { StockChangeDialog } from './StockChangeDialog';

interface EditEquipmentDialogProps {
  item: InventoryItem;
  onClose: () => void;
}

export function EditEquipmentDialog({ item, onClose }: EditEquipmentDialogProps): ReactNode {
  const [draft, setDraft] = useState({ name: item.name, amount: item.amount });
  return (
    <StockChangeDialog
      item={item}
      changes={draft}
      title={`Edit ${item.name}`}
      verb="Save"
      disabledReason={problemWith(draft)}
      doneMessage={`${draft.name} was saved.`}
      onClose={onClose}
    >
      <EquipmentFields draft={draft} onChange={setDraft} />
    </StockChangeDialog>
  );
}
