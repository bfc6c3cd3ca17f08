import type { StatKey } from '@guildhall/rules/pokebot/partner';
import { useInvalidate, useToast } from '@guildhall/sdk';
import { VisuallyHidden } from '@guildhall/ui';
import { type ReactNode, useEffect } from 'react';
import { api, type Schemas } from '../api/api';
import { STATS } from '../partner/stats';
import styles from './StatButton.module.css';

const IMPROVEMENT_SHOWN_MS = 1500;

interface StatButtonProps {
  stat: StatKey;
  partner: Schemas['Partner'];
}

export function StatButton({ stat, partner }: StatButtonProps): ReactNode {
  const { label, Icon } = STATS[stat];
  const toast = useToast();
  const invalidate = useInvalidate();
  const {
    data: result,
    isPending,
    mutate,
    reset,
  } = api.useMutation('patch', '/pokebot/stats', {
    onError: (error) => toast.failure(error, 'Failed to train'),
    onSettled: () => invalidate('/pokebot/'),
  });
  const trained = partner[`improvement_${stat}`];
  const isDisabled = partner.training_points === 0;

  useEffect(() => {
    if (!result) return undefined;
    const timer = setTimeout(reset, IMPROVEMENT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [result, reset]);

  function train(): void {
    if (!isDisabled && !isPending) mutate({ body: { statKey: stat } });
  }

  return (
    <div className={styles.stat}>
      <button type="button" aria-disabled={isDisabled} aria-busy={isPending} onClick={train}>
        <Icon />
        <span className={styles.label}>
          <VisuallyHidden>Train </VisuallyHidden>
          {label}
        </span>
        <span className={styles.value}>
          {partner[stat]} {trained > 0 && <small>{trained} trained</small>}
        </span>
      </button>
      <output>{result && <span className={styles.gain}>+{result.improvement}</span>}</output>
    </div>
  );
}
