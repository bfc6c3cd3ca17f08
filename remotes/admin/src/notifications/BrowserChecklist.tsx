import { Badge } from '@guildhall/ui';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './BrowserChecklist.module.css';
import type { BrowserChecks } from './checkBrowser';

const PERMISSIONS = { granted: 'Granted', denied: 'Blocked', default: 'Not asked' };

export function BrowserChecklist({ checks }: { checks?: BrowserChecks }): ReactNode {
  return (
    <dl className={styles.list}>
      <Step label="Browser support" passed={checks?.isSupported}>
        {checks?.isSupported ? 'Supported' : 'Not supported'}
      </Step>
      <Step label="Service worker" passed={checks?.hasWorker}>
        {checks?.hasWorker ? 'Active' : 'Missing'}
      </Step>
      <Step label="Permission" passed={checks && checks.permission === 'granted'}>
        {checks && PERMISSIONS[checks.permission]}
      </Step>
      <Step
        label={<Link to="/user/notifications">Push subscription</Link>}
        passed={checks?.isSubscribed}
      >
        {checks?.isSubscribed ? 'Subscribed' : 'None'}
      </Step>
    </dl>
  );
}

interface StepProps {
  label: ReactNode;
  /** Undefined until it is known. */
  passed?: boolean;
  children: ReactNode;
}

function Step({ label, passed, children }: StepProps): ReactNode {
  return (
    <div className={styles.step}>
      <dt>{label}</dt>
      <dd>
        {passed === undefined ? (
          <Badge>Checking...</Badge>
        ) : (
          <Badge tone={passed ? 'success' : 'warning'} icon={passed ? <Check /> : <X />}>
            {children}
          </Badge>
        )}
      </dd>
    </div>
  );
}
