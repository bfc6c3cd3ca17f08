import { useWaitingDraft } from '@guildhall/sdk';
import { Alert, Button, CardList, lazyDialog } from '@guildhall/ui';
import { Package, Pin, PinOff, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Schemas } from '../api/api';
import { SplitSection } from '../layout/SplitSection';
import { ChangeDialog, type ReleaseChange } from './ChangeDialog';
import { HealthDialog } from './HealthDialog';
import { PreviewDialog } from './PreviewDialog';
import { ReleaseRow } from './ReleaseRow';

const PromoteDialog = lazyDialog(async () => (await import('./PromoteDialog')).PromoteDialog);

const RECENT = 3;

export function RemoteReleases({ remote }: { remote: Schemas['RemoteReleases'] }): ReactNode {
  const { name, live, pinned, bundled, rollbackTo, partial, releases } = remote;
  const [change, setChange] = useState<ReleaseChange | null>(null);
  const [previewed, setPreviewed] = useState<string | null>(null);
  const [examined, setExamined] = useState<string | null>(null);
  const [promoted, setPromoted] = useState(useWaitingDraft(`admin.promote.${name}.`) || null);
  const [showsAll, setShowsAll] = useState(false);
  const shown = releases.filter(
    ({ version }, index) =>
      showsAll || index < RECENT || [live, pinned, partial?.version].includes(version),
  );

  const actions = (pinned || rollbackTo) && (
    <>
      {pinned && (
        <Button
          variant="secondary"
          size="sm"
          icon={<PinOff />}
          onClick={() => setChange({ action: 'unpin', from: live, to: bundled })}
        >
          Unpin
        </Button>
      )}
      {rollbackTo && (
        <Button
          variant="secondary"
          size="sm"
          icon={<Undo2 />}
          onClick={() => setChange({ action: 'rollback', from: live, to: rollbackTo })}
        >
          Roll Back
        </Button>
      )}
    </>
  );

  return (
    <>
      <SplitSection
        title={name}
        icon={pinned ? <Pin /> : <Package />}
        description={describeMode(remote)}
        actions={actions}
      >
        {pinned && pinned !== live && (
          <Alert tone="warning" title={`The pinned release ${pinned} no longer fits this server`}>
            {live ? 'The bundled build is live in its place.' : 'The app is offline.'} Promote a
            newer release, or unpin.
          </Alert>
        )}
        {partial && (
          <PartialNotice
            remote={remote}
            partial={partial}
            onWithdraw={() => setChange({ action: 'withdraw', from: partial.version, to: live })}
          />
        )}
        <CardList aria-label={`Releases of ${name}`}>
          {shown.map((release) => (
            <li key={release.version}>
              <ReleaseRow
                remote={remote}
                release={release}
                onHealth={() => setExamined(release.version)}
                onPreview={() => setPreviewed(release.version)}
                onPromote={() => setPromoted(release.version)}
              />
            </li>
          ))}
        </CardList>
        {(showsAll || shown.length < releases.length) && (
          <Button variant="ghost" size="sm" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Show Recent Releases' : `Show All ${releases.length} Releases`}
          </Button>
        )}
      </SplitSection>
      {change && <ChangeDialog remote={name} change={change} onClose={() => setChange(null)} />}
      {promoted && (
        <PromoteDialog remote={remote} version={promoted} onClose={() => setPromoted(null)} />
      )}
      {examined && (
        <HealthDialog remote={name} version={examined} onClose={() => setExamined(null)} />
      )}
      {previewed && (
        <PreviewDialog remote={name} version={previewed} onClose={() => setPreviewed(null)} />
      )}
    </>
  );
}

function describeMode({ pinned, bundled, partial }: Schemas['RemoteReleases']): string {
  if (pinned) return 'Pinned: restarts and upgrades keep this choice.';
  if (bundled) return 'Follows the build that comes with the server.';
  return partial?.isRunning
    ? 'Only a part of the members have it yet.'
    : 'Offline until a release is promoted.';
}

interface PartialNoticeProps {
  remote: Schemas['RemoteReleases'];
  partial: Schemas['PartialRelease'];
  onWithdraw(): void;
}

function PartialNotice({ remote, partial, onWithdraw }: PartialNoticeProps): ReactNode {
  const { version, percent, isRunning } = partial;
  const { haltReason } = remote.releases.find((each) => each.version === version) ?? {};
  const withdraw = (
    <Button variant="secondary" size="sm" onClick={onWithdraw}>
      Withdraw
    </Button>
  );

  return isRunning ? (
    <Alert title={`${version} goes to ${percent}% of logged-in users`} action={withdraw}>
      Promote it again to raise the share, or to give it to everyone.
    </Alert>
  ) : (
    <Alert tone="warning" title={`${version} has halted, and nobody gets it`} action={withdraw}>
      {haltReason ?? 'It no longer fits this server.'}
    </Alert>
  );
}
