import type { Tone } from '@guildhall/ui';
import {
  CalendarCheck,
  Coins,
  DoorClosed,
  type LucideIcon,
  Megaphone,
  Monitor,
  Package,
  PartyPopper,
  ScrollText,
  Settings,
  ShieldCheck,
  Sparkles,
  Trophy,
} from 'lucide-react';

interface Area {
  /** The part of an action before its dot. */
  key: string;
  label: string;
  Icon: LucideIcon;
  tone: Tone;
}

export const AREAS: Area[] = [
  { key: 'event', label: 'Events', Icon: PartyPopper, tone: 'primary' },
  { key: 'reservation', label: 'Reservations', Icon: CalendarCheck, tone: 'accent' },
  { key: 'equipment', label: 'Equipment', Icon: Monitor, tone: 'accent' },
  { key: 'closure', label: 'Closures', Icon: DoorClosed, tone: 'danger' },
  { key: 'tokens', label: 'Tokens', Icon: Coins, tone: 'warning' },
  { key: 'xp', label: 'XP', Icon: Sparkles, tone: 'success' },
  { key: 'season', label: 'Seasons', Icon: Trophy, tone: 'warning' },
  { key: 'notification', label: 'Notifications', Icon: Megaphone, tone: 'primary' },
  { key: 'roles', label: 'Discord roles', Icon: ShieldCheck, tone: 'info' },
  { key: 'settings', label: 'Club settings', Icon: Settings, tone: 'neutral' },
  { key: 'release', label: 'Releases', Icon: Package, tone: 'info' },
];

/** The server may be newer than this remote, and record actions that it does not know. */
export function areaOf(action: string): Area {
  const known = AREAS.find(({ key }) => action.startsWith(`${key}.`));
  return known ?? { key: action, label: action, Icon: ScrollText, tone: 'neutral' };
}
