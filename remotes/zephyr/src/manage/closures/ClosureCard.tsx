import { counted } from '@guildhall/rules/common/counted';
import { trainingDaysBetween } from '@guildhall/rules/zephyr/clubRules';
import { describeError } from '@guildhall/sdk';
import { Button, Card, ConfirmDialog, VisuallyHidden } from '@guildhall/ui';
import { DoorOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/api';
import type { Closure } from '../../api/types';
import { DateTile } from '../../dates/DateTile';
import { describeRange } from '../../dates/days';
import { useRules } from '../../training/rules';
import { useFinishChange } from '../useChanges';
import styles from './ClosureCard.module.css';

export function ClosureCard({ closure }: { closure: Closure }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const finish = useFinishChange(() => setAsking(false));
  const reopening = api.useMutation('delete', '/zephyr/closures/{id}', {
    onSuccess: () => finish('The closure was lifted.'),
  });
  const days = describeRange(closure);
  const trainingDays = trainingDaysBetween(useRules(), closure.from, closure.to).length;

  return (
    <Card as="li" className={styles.card}>
      <DateTile day={closure.from} tone="danger" />
      <div className={styles.text}>
        <h3>{closure.reason}</h3>
        <p>
          {days} · {counted(trainingDays, 'training day')}
        </p>
      </div>
      <Button size="sm" variant="secondary" icon={<DoorOpen />} onClick={() => setAsking(true)}>
        Reopen<VisuallyHidden> {days}</VisuallyHidden>
      </Button>
      <ConfirmDialog
        open={isAsking}
        title="Lift this closure?"
        message={`Members can reserve ${days} again. Reservations that the closure cancelled do not come back.`}
        confirmLabel="Reopen"
        pending={reopening.isPending}
        error={reopening.error && describeError(reopening.error)}
        onConfirm={() => reopening.mutate({ params: { path: { id: closure.id } } })}
        onClose={() => setAsking(false)}
      />
    </Card>
  );
}
