import { moderates } from '@guildhall/rules/common/access';
import { useUser } from '@guildhall/sdk';
import { useSetAtom } from 'jotai';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClubEvent } from '../../api/types';
import { ToolButton } from '../ToolButton';
import { moderationTaskAtom } from './moderationTaskAtom';

export function ModeratorButtons({
  event,
  iconOnly,
}: {
  event: ClubEvent;
  iconOnly?: boolean;
}): ReactNode {
  const user = useUser();
  const setTask = useSetAtom(moderationTaskAtom);
  if (!user || !moderates(user)) return null;

  return (
    <>
      <ToolButton
        label="Edit"
        icon={<Pencil />}
        iconOnly={iconOnly}
        onClick={() => setTask({ kind: 'edit', event })}
      />
      <ToolButton
        label="Delete"
        icon={<Trash2 />}
        iconOnly={iconOnly}
        onClick={() => setTask({ kind: 'delete', event })}
      />
    </>
  );
}
