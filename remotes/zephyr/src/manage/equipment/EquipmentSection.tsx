import { useFormDialog } from '@guildhall/sdk';
import { Button, EmptyState, Grid, Loaded, lazyDialog, Section } from '@guildhall/ui';
import { Monitor, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import { EquipmentCard } from './EquipmentCard';

const EquipmentDialog = lazyDialog(
  async () => (await import('./EquipmentDialogs')).EquipmentDialog,
);

export function EquipmentSection(): ReactNode {
  const inventory = api.useQuery('get', '/zephyr/equipment');
  const [isAdding, setAdding] = useFormDialog('zephyr.equipment.new');

  return (
    <Section
      title="Equipment"
      description="What members can reserve on a training day."
      actions={
        <Button icon={<Plus />} onClick={() => setAdding(true)}>
          Add Equipment
        </Button>
      }
    >
      <Loaded query={inventory} title="Could not load the equipment" level={3} height="12rem">
        {({ equipment }) =>
          equipment.length === 0 ? (
            <EmptyState level={3} icon={<Monitor />} title="No equipment yet">
              Add the club's PCs and consoles, and members can start to reserve them.
            </EmptyState>
          ) : (
            <Grid as="ul" min="17rem" keepColumns>
              {equipment.map((item) => (
                <EquipmentCard key={item.id} item={item} />
              ))}
            </Grid>
          )
        }
      </Loaded>
      {isAdding && <EquipmentDialog onClose={() => setAdding(false)} />}
    </Section>
  );
}
