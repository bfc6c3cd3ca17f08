import { Alert, Button } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/api';

interface PartialNoticeProps {
  remote: Schemas['RemoteReleases'];
  partial: Schemas['PartialRelease'];
  onWithdraw(): void;
}

export function PartialNotice({ remote, partial, onWithdraw }: PartialNoticeProps): ReactNode {
  const { version, percent, isRunning } = partial;
  const { haltReason } = remote.releases.find((each) => each.version === version) ?? {};
  const withdraw = (
    <Button variant="secondary" size="sm" onClick={onWithdraw}>
      Withdraw
    </Button>
  );

  return isRunning ? (
    <Alert title={`${version} goes to ${percent}% of signed-in users`} action={withdraw}>
      Promote it again to raise the share, or to give it to everyone.
    </Alert>
  ) : (
    <Alert tone="warning" title={`${version} has halted, and nobody gets it`} action={withdraw}>
      {haltReason ?? 'It no longer fits this server.'}
    </Alert>
  );
}
