import { counted } from '@guildhall/rules/common/counted';
import { isolate } from '@guildhall/rules/common/text';
import { DialogForm, StepperInput, TextInput, useForm } from '@guildhall/ui/form';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import type { EquipmentChanges, InventoryItem } from '../../api/types';
import { ImpactPreview } from '../ImpactPreview';
import { useFinishChange, useRefreshTools } from '../useChanges';

const MOST_UNITS = 1000;

interface StockChange {
  /** The server cancels only the reservations that the preview listed. */
  save: (id: number, changes: EquipmentChanges) => Promise<unknown>;
  button: { submitLabel: string; submitVariant: 'danger' | 'primary'; canSubmit: boolean };
  preview: ReactNode;
}

/** What it would mean to leave `amount` of an item. */
function useStockChange(
  item: InventoryItem | undefined,
  amount: number,
  verb: string,
): StockChange {
  const refresh = useRefreshTools();
  const isLess =
    item !== undefined && Number.isInteger(amount) && amount >= 0 && amount < item.amount;
  const impact = api.useQuery(
    'get',
    '/zephyr/equipment/{id}/impact',
    { params: { path: { id: item?.id ?? 0 }, query: { amount } } },
    { enabled: isLess, gcTime: 0 },
  );
  const displaced = impact.data?.reservations.map(({ id }) => id) ?? [];
  const cancels = displaced.length > 0;

  return {
    async save(id, changes) {
      const body = { ...changes, cancel_reservations: displaced };
      return api.client
        .PATCH('/zephyr/equipment/{id}', { params: { path: { id } }, body })
        .catch((error) => {
          // Someone may have booked since the list was made.
          void refresh();
          throw error;
        });
    },
    button: {
      submitLabel: cancels
        ? `${verb} and cancel ${counted(displaced.length, 'reservation')}`
        : verb,
      submitVariant: cancels ? 'danger' : 'primary',
      canSubmit: !isLess || impact.data !== undefined,
    },
    preview: isLess && <ImpactPreview query={impact} />,
  };
}

/** Edits `item`, or adds equipment when there is none. */
export function EquipmentDialog({
  item,
  onClose,
}: {
  item?: InventoryItem;
  onClose: () => void;
}): ReactNode {
  const finish = useFinishChange(onClose);
  const form = useForm({
    draft: `zephyr.equipment.${item?.id ?? 'new'}`,
    saved: { name: item?.name ?? '', amount: item?.amount ?? 1 },
    submit: ({ values, changes }): Promise<unknown> =>
      item ? change.save(item.id, changes) : api.client.POST('/zephyr/equipment', { body: values }),
    onSaved: (_, { name }) => finish(`${isolate(name)} was ${item ? 'saved' : 'added'}.`),
  });
  const change = useStockChange(item, form.values.amount, item ? 'Save' : 'Add');

  return (
    <DialogForm
      form={form}
      title={item ? `Edit ${isolate(item.name)}` : 'Add equipment'}
      cancelLabel="Go Back"
      onClose={onClose}
      {...change.button}
    >
      <TextInput
        form={form}
        name="name"
        label="Name"
        placeholder="PC Set"
        required
        limit={60}
        data-autofocus
      />
      <StepperInput
        form={form}
        name="amount"
        label="Amount"
        hint="How many can be reserved on one day."
        min={0}
        max={MOST_UNITS}
      />
      {change.preview}
    </DialogForm>
  );
}

export function RetireEquipmentDialog({
  item,
  onClose,
}: {
  item: InventoryItem;
  onClose: () => void;
}): ReactNode {
  const finish = useFinishChange(onClose);
  const change = useStockChange(item, 0, 'Retire');
  const form = useForm({
    draft: null,
    saved: { retired: true },
    submit: ({ values }) => change.save(item.id, values),
    onSaved: () => finish(`${isolate(item.name)} was retired.`),
  });

  return (
    <DialogForm
      form={form}
      title={`Retire ${isolate(item.name)}?`}
      cancelLabel="Go Back"
      focus="cancel"
      onClose={onClose}
      {...change.button}
    >
      <p>Members can no longer reserve it. Its history stays, and you can bring it back later.</p>
      {change.preview}
    </DialogForm>
  );
}
