import type { HomeCard } from '@guildhall/sdk/contract';
import { Badge, Card } from '@guildhall/ui';
import { ArrowRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { NamedIcon } from '../../platform/icons/NamedIcon';
import { Link } from '../../platform/routing/Link';
import styles from './AppCard.module.css';

export function AppCard({ app, index }: { app: HomeCard; index: number }): ReactNode {
  const [logoFailed, setLogoFailed] = useState(false);
  const variables: Record<string, string | number> = { '--app': app.color, '--index': index };
  return (
    <li className={styles.item} style={variables}>
      <Card as={Link} to={app.path} padding="none" className={styles.card}>
        <div className={styles.art}>
          {app.logo && !logoFailed ? (
            <img
              src={app.logo}
              alt=""
              width={240}
              height={180}
              onError={() => setLogoFailed(true)}
            />
          ) : (
            <NamedIcon name={app.icon} size={56} />
          )}
        </div>
        <div className={styles.text}>
          <h3 className={styles.name}>
            <NamedIcon name={app.icon} />
            {app.name}
          </h3>
          <p>{app.description}</p>
          <div className={styles.bottom}>
            <Badge tone="success">Available</Badge>
            <span className={styles.open}>
              Open App <ArrowRight size={18} />
            </span>
          </div>
        </div>
      </Card>
    </li>
  );
}
