import { counted } from '@guildhall/rules/common/counted';
import { isolate } from '@guildhall/rules/common/text';
import { useFormDialog, useToast } from '@guildhall/sdk';
import { Badge, Button, Card, Cluster, lazyDialog, VisuallyHidden } from '@guildhall/ui';
import { Archive, ArchiveRestore, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/api';
import type { InventoryItem } from '../../api/types';
import { useFinishChange } from '../useChanges';
import styles from './EquipmentCard.module.css';

const EquipmentDialog = lazyDialog(
  async () => (await import('./EquipmentDialogs')).EquipmentDialog,
);
const RetireEquipmentDialog = lazyDialog(
  async () => (await import('./EquipmentDialogs')).RetireEquipmentDialog,
);

export function EquipmentCard({ item }: { item: InventoryItem }): ReactNode {
  const [hasDraft] = useFormDialog(`zephyr.equipment.${item.id}`);
  const [dialog, setDialog] = useState<'edit' | 'retire' | null>(hasDraft ? 'edit' : null);
  const close = () => setDialog(null);
  const toast = useToast();
  const finish = useFinishChange();
  const comeback = api.useMutation('patch', '/zephyr/equipment/{id}', {
    onSuccess: () => finish(`${isolate(item.name)} can be reserved again.`),
    onError: (error) => toast.failure(error, `Could not bring ${isolate(item.name)} back`),
  });

  function toggleRetired(): void {
    if (!item.retired) setDialog('retire');
    else comeback.mutate({ params: { path: { id: item.id } }, body: { retired: false } });
  }

  return (
    <Card as="li" className={styles.card}>
      <div className={styles.heading}>
        <p className={styles.amount} data-tone={item.retired ? 'neutral' : 'primary'}>
          <strong>{item.amount}</strong> {item.amount === 1 ? 'unit' : 'units'}
        </p>
        <div>
          <h3 className={styles.name}>{item.name}</h3>
          {item.retired ? (
            <Badge tone="neutral">Retired</Badge>
          ) : (
            <p className={styles.upcoming}>{counted(item.upcoming, 'coming reservation')}</p>
          )}
        </div>
      </div>
      <Cluster gap={2}>
        <Button size="sm" variant="secondary" icon={<Pencil />} onClick={() => setDialog('edit')}>
          Edit<VisuallyHidden> {item.name}</VisuallyHidden>
        </Button>
        <Button
          size="sm"
          variant="ghost"
          icon={item.retired ? <ArchiveRestore /> : <Archive />}
          pending={comeback.isPending}
          onClick={toggleRetired}
        >
          {item.retired ? 'Bring Back' : 'Retire'}
          <VisuallyHidden> {item.name}</VisuallyHidden>
        </Button>
      </Cluster>
      {dialog === 'edit' && <EquipmentDialog item={item} onClose={close} />}
      {dialog === 'retire' && <RetireEquipmentDialog item={item} onClose={close} />}
    </Card>
  );
}
