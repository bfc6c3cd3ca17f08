import { useSignedInUser } from '@guildhall/sdk';
import { Page } from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import { Slot } from '../../app/outlet/Slot';
import { api } from '../../platform/api/api';
import { useSlotFilled } from '../../platform/remotes/useSlotFilled';
import { useShell } from '../../platform/shell/ShellContext';
import { AccountMenu } from './AccountMenu';
import { MemberCard } from './MemberCard';
import styles from './ProfilePage.module.css';

export function ProfilePage(): ReactNode {
  const user = useSignedInUser();
  const { session } = useShell();
  const committees = api.useQuery('get', '/user/committee-roles');
  const canPickAvatar = useSlotFilled('profile.avatarPicker') && user.pokemonName !== null;
  const [isPicking, setIsPicking] = useState(false);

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
      {isPicking && (
        <Slot name="profile.avatarPicker" slot={{ onClose: () => setIsPicking(false) }} />
      )}
    </Page>
  );
}
