import { INBOX_PATH } from '@guildhall/rules/common/notifications';
import { useClub, useSignedInUser } from '@guildhall/sdk';
import type { Tone } from '@guildhall/ui';
import {
  Bell,
  FolderLock,
  Inbox,
  Link2,
  type LucideIcon,
  MonitorSmartphone,
  Palette,
  UserRoundPen,
} from 'lucide-react';

interface AccountEntry {
  to: string;
  title: string;
  about: string;
  Icon: LucideIcon;
  tone: Tone;
  capability?: string;
}

function entriesFor(isConnected: boolean): AccountEntry[] {
  return [
    {
      to: '/user/settings/profile',
      title: 'Profile Settings',
      about: 'Your nickname, name and bio',
      Icon: UserRoundPen,
      tone: 'primary',
    },
    {
      to: '/user/settings/appearance',
      title: 'Appearance',
      about: 'Buizel, Pichu or like your device',
      Icon: Palette,
      tone: 'accent',
    },
    {
      to: '/user/notifications',
      title: 'Notifications',
      about: 'Your devices and topics',
      Icon: Bell,
      tone: 'warning',
    },
    {
      to: INBOX_PATH,
      title: 'Inbox',
      about: 'Reminders and club news',
      Icon: Inbox,
      tone: 'success',
      capability: 'inbox',
    },
    {
      to: '/user/settings/discord',
      title: isConnected ? 'Discord Connected' : 'Connect Discord',
      about: 'See and sync your roles',
      Icon: Link2,
      tone: 'info',
    },
    {
      to: '/user/settings/sessions',
      title: 'Sessions',
      about: 'Where you are logged in',
      Icon: MonitorSmartphone,
      tone: 'danger',
      capability: 'sessions',
    },
    {
      to: '/user/settings/data',
      title: 'Your Data',
      about: 'Download or delete it',
      Icon: FolderLock,
      tone: 'neutral',
      capability: 'your-data',
    },
  ];
}

/** The account pages that this server offers. */
export function useAccountEntries(): AccountEntry[] {
  const { discordId } = useSignedInUser();
  const { capabilities } = useClub();
  return entriesFor(Boolean(discordId)).filter(
    ({ capability }) => !capability || capabilities.includes(capability),
  );
}
