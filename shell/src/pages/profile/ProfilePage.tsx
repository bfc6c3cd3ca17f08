import { Slot, useSignedInUser, useSlotFilled, useToast } from '@guildhall/sdk';
import { Page } from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../platform/api/api';
import { useShell } from '../../platform/shell/ShellContext';
import { AccountMenu } from './AccountMenu';
import { MemberCard } from './MemberCard';
import styles from './ProfilePage.module.css';

export function ProfilePage(): ReactNode {
  const user = useSignedInUser();
  const { session } = useShell();
  const committees = api.useQuery('get', '/user/committee-roles');
  const canPickAvatar = useSlotFilled('profile.avatarPicker');
  const [isPicking, setIsPicking] = useState(false);
  const toast = useToast();
  const onClose = () => setIsPicking(false);

  function giveUp(): void {
    toast.error("That couldn't be opened just now. Please try again.");
    onClose();
  }

  return (
    <Page width="medium">
      <div className={styles.columns}>
        <MemberCard
          user={user}
          committeeRoles={committees.data?.committee_roles ?? []}
          onPickAvatar={canPickAvatar ? () => setIsPicking(true) : undefined}
        />
        <AccountMenu onLogout={() => session.logout()} />
      </div>
      {isPicking && <Slot name="profile.avatarPicker" props={{ onClose }} onFailure={giveUp} />}
    </Page>
  );
}
