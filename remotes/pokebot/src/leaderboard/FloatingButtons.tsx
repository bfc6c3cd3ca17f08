import { Button, IconButton } from '@guildhall/ui';
import { ArrowUp, LocateFixed } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import styles from './FloatingButtons.module.css';

interface FloatingButtonsProps {
  isFinding: boolean;
  onFindMe(): void;
}

function subscribeToScroll(onScroll: () => void): () => void {
  window.addEventListener('scroll', onScroll, { passive: true });
  return () => window.removeEventListener('scroll', onScroll);
}

export function FloatingButtons({ isFinding, onFindMe }: FloatingButtonsProps): ReactNode {
  const hasScrolled = useSyncExternalStore(subscribeToScroll, () => window.scrollY > 300);
  return (
    <div className={styles.buttons}>
      {hasScrolled && (
        <IconButton
          label="Scroll to top"
          variant="secondary"
          icon={<ArrowUp />}
          onClick={() => window.scrollTo({ top: 0 })}
        />
      )}
      <Button variant="accent" icon={<LocateFixed />} pending={isFinding} onClick={onFindMe}>
        Find Me
      </Button>
    </div>
  );
}
