import { counted } from '@guildhall/rules/common/counted';
import { MEASURES } from '@guildhall/rules/releases/health';
import { Badge, Cluster, Dialog, Loaded, Stack } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { api, type Schemas } from '../api/api';
import { ClubTime } from '../time/ClubTime';
import styles from './HealthDialog.module.css';

type Health = Schemas['ReleaseHealth'];

/** Reports raise no live topic, since every visit sends one. */
const REFRESH_MS = 15_000;

const KINDS: Record<Schemas['ErrorKind'], string> = {
  uncaught: 'Uncaught',
  rejection: 'Rejected promise',
  crash: 'Crash',
};

/** Not the kit's table, which on a phone would put the figures below each other. */
function Comparison({ release, before }: { release: Health; before?: Health }): ReactNode {
  const compared = before ? [release, before] : [release];
  return (
    <table className={styles.comparison} aria-label="Errors and speed">
      <thead>
        <tr>
          <th scope="col">Measure</th>
          {compared.map((health) => (
            <th key={health.version} scope="col">
              {health === release ? 'This one' : 'Before'}
              <code translate="no">{health.version}</code>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {MEASURES.map(({ label, of }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {compared.map((health) => (
              <td key={health.version}>{of(health)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ErrorGroup({ kind, message, stack, count, lastAt }: Schemas['ErrorGroup']): ReactNode {
  return (
    <li className={styles.error}>
      <Cluster gap={2}>
        <Badge tone="danger">{KINDS[kind]}</Badge>
        <span className={styles.note}>
          {counted(count, 'time')}, last <ClubTime at={lastAt} />
        </span>
      </Cluster>
      <samp translate="no">{message}</samp>
      {stack.length > 0 && (
        <pre translate="no">{stack.map((place) => `at ${place}`).join('\n')}</pre>
      )}
    </li>
  );
}

interface HealthDialogProps {
  remote: string;
  version: string;
  onClose(): void;
}

export function HealthDialog({ remote, version, onClose }: HealthDialogProps): ReactNode {
  const query = api.useQuery(
    'get',
    '/releases/{remote}/health',
    { params: { path: { remote }, query: { version } } },
    { refetchInterval: REFRESH_MS, gcTime: 0 },
  );

  return (
    <Dialog title={`Health of ${remote}`} onClose={onClose}>
      <Loaded query={query} compact level={3} title="Failed to load the reports" height={400}>
        {({ release, before }) => (
          <Stack gap={3}>
            <Comparison release={release} before={before} />
            <p className={styles.note}>
              Three visits in four had these speeds or better. Good is up to 2,500 ms, 200 ms and
              0.1.
            </p>
            <h3>Errors</h3>
            {release.errors.length === 0 ? (
              <p>None have been reported.</p>
            ) : (
              <ul className={styles.errors}>
                {release.errors.map((group) => (
                  <ErrorGroup key={group.id} {...group} />
                ))}
              </ul>
            )}
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}
