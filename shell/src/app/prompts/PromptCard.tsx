import { Button, Cluster, IconRow, returnFocus } from '@guildhall/ui';
import type { ReactNode } from 'react';
import styles from './PromptCard.module.css';

interface PromptCardProps {
  icon: ReactNode;
  title: string;
  text: string;
  /** The button that says yes. */
  action: ReactNode;
  onDismiss(): void;
  children?: ReactNode;
}

/** A question in a corner of the page. It takes no focus, since nobody asked for it. */
export function PromptCard(props: PromptCardProps): ReactNode {
  const { icon, title, text, action, onDismiss, children } = props;
  return (
    <aside ref={returnFocus} className={styles.prompt} aria-label={title}>
      <IconRow icon={icon} title={title}>
        {text}
      </IconRow>
      {children}
      <Cluster justify="end">
        <Button variant="ghost" size="sm" onClick={onDismiss}>
          Not Now
        </Button>
        {action}
      </Cluster>
    </aside>
  );
}
