import { Stepper, TextField } from '@guildhall/ui';
import type { ReactNode } from 'react';

interface EquipmentDraft {
  name: string;
  amount: number;
}

interface EquipmentFieldsProps {
  draft: EquipmentDraft;
  onChange: (draft: EquipmentDraft) => void;
}

export function problemWith({ name }: EquipmentDraft): string | null {
  return name.trim() ? null : 'Enter a name.';
}

export function EquipmentFields({ draft, onChange }: EquipmentFieldsProps): ReactNode {
  return (
    <>
      <TextField
        label="Name"
        placeholder="PC Set"
        required
        maxLength={60}
        autoComplete="off"
        data-autofocus
        value={draft.name}
        onChange={({ target }) => onChange({ ...draft, name: target.value })}
      />
      <Stepper
        label="Amount"
        hint="How many can be reserved on one day."
        min={0}
        max={1000}
        value={draft.amount}
        onChange={(amount) => onChange({ ...draft, amount })}
      />
    </>
  );
}
