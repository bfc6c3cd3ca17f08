import { counted, formatNumber } from '@guildhall/rules/common/counted';
import { Badge, Cluster, ProgressBar, Stack } from '@guildhall/ui';
import { BellOff, Check, Clock, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/api';

/** How far a notification got: the bar counts people, and the badges name what else happened. */
export function Reach({ delivery }: { delivery: Schemas['Delivery'] }): ReactNode {
  const { addressed, inboxes, read, pushes } = delivery;
  const skipped = addressed - inboxes;
  return (
    <Stack gap={2}>
      <ProgressBar
        label="Read"
        tone="accent"
        value={read}
        max={inboxes}
        valueText={`${formatNumber(read)} of ${formatNumber(inboxes)}`}
      />
      <Cluster gap={1}>
        {pushes.sent > 0 && (
          <Badge tone="success" icon={<Check />}>
            {counted(pushes.sent, 'push', 'pushes')} sent
          </Badge>
        )}
        {pushes.pending > 0 && (
          <Badge tone="warning" icon={<Clock />}>
            {formatNumber(pushes.pending)} waiting
          </Badge>
        )}
        {pushes.failed > 0 && (
          <Badge tone="danger" icon={<X />}>
            {formatNumber(pushes.failed)} failed
          </Badge>
        )}
        {pushes.sent + pushes.pending + pushes.failed === 0 && <Badge>No pushes</Badge>}
        {skipped > 0 && <Badge icon={<BellOff />}>{formatNumber(skipped)} skipped</Badge>}
      </Cluster>
    </Stack>
  );
}
