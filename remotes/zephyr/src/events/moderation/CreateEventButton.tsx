import { Button } from '@guildhall/ui';
import { useSetAtom } from 'jotai';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { moderationTaskAtom } from './moderationTaskAtom';

export function CreateEventButton(): ReactNode {
  const setTask = useSetAtom(moderationTaskAtom);
  return (
    <Button icon={<Plus />} onClick={() => setTask({ kind: 'create' })}>
      Create Event
    </Button>
  );
}
