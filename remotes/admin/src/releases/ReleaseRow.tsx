import { counted, formatNumber } from '@guildhall/rules/common/counted';
import { useCapability } from '@guildhall/sdk';
import { Alert, Badge, Button, Cluster, Emblem, Name } from '@guildhall/ui';
import { Activity, Eye, Package, Radio, Rocket, ShieldX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/api';
import { ClubTime } from '../time/ClubTime';
import styles from './ReleaseRow.module.css';

interface ReleaseRowProps {
  remote: Schemas['RemoteReleases'];
  release: Schemas['ReleaseSummary'];
  onHealth(): void;
  onPreview(): void;
  onPromote(): void;
}

const FAILURES: Record<Schemas['ReleaseFailureKind'], string> = {
  load: 'Failed to load',
  timeout: 'Timed out',
  integrity: 'Had an altered file',
  crash: 'Crashed',
};

export function ReleaseRow({
  remote,
  release,
  onHealth,
  onPreview,
  onPromote,
}: ReleaseRowProps): ReactNode {
  const { version, size, publishedAt, publishedBy, lastLiveAt, problems, failures } = release;
  const isLive = version === remote.live;
  const share =
    remote.partial?.isRunning && remote.partial.version === version && remote.partial.percent;
  const mayGoLive = !isLive && problems.length === 0;
  const hasHealth = useCapability('release-health') && (problems.length === 0 || lastLiveAt);

  return (
    <div className={styles.release}>
      <Emblem tone={isLive ? 'success' : 'neutral'} className={styles.emblem}>
        {isLive ? <Radio /> : <Package />}
      </Emblem>
      <div className={styles.summary}>
        <Cluster gap={2}>
          <code className={styles.version}>{version}</code>
          {isLive && <Badge tone="success">Live</Badge>}
          {share && <Badge tone="warning">For {share}%</Badge>}
          {release.haltReason && <Badge tone="danger">Halted</Badge>}
          {version === remote.bundled && <Badge tone="info">Bundled</Badge>}
          {version === remote.rollbackTo && <Badge>Previous</Badge>}
        </Cluster>
        <p className={styles.facts}>
          {formatNumber(Math.ceil(size / 1000))} kB · <ClubTime at={publishedAt} /> ·{' '}
          {publishedBy ? (
            <>
              By <Name>{publishedBy}</Name>
            </>
          ) : (
            'Came with the server'
          )}
        </p>
        {lastLiveAt && !isLive && (
          <p className={styles.facts}>
            Live until <ClubTime at={lastLiveAt} />
          </p>
        )}
      </div>

      <Cluster gap={2}>
        {hasHealth && (
          <Button variant="ghost" size="sm" icon={<Activity />} onClick={onHealth}>
            Health
          </Button>
        )}
        {mayGoLive && (
          <>
            <Button variant="ghost" size="sm" icon={<Eye />} onClick={onPreview}>
              Preview
            </Button>
            <Button variant="secondary" size="sm" icon={<Rocket />} onClick={onPromote}>
              Promote
            </Button>
          </>
        )}
      </Cluster>

      {problems.length > 0 && (
        <Alert className={styles.note} tone="warning" icon={<ShieldX />} title="Cannot go live">
          <ul className={styles.reasons}>
            {problems.map((problem) => (
              <li key={problem}>{problem}</li>
            ))}
          </ul>
        </Alert>
      )}
      {failures.map(({ kind, count, message, lastAt }) => (
        <p key={kind} className={styles.failure}>
          <Badge tone="danger">
            {FAILURES[kind]} {count === 1 ? 'once' : counted(count, 'time')}
          </Badge>
          <span>
            Last reported <ClubTime at={lastAt} />: <samp>{message}</samp>
          </span>
        </p>
      ))}
    </div>
  );
}
