import {
  Bell,
  CalendarCheck,
  CalendarDays,
  Coins,
  DoorClosed,
  Gamepad2,
  type LucideIcon,
  Megaphone,
  Monitor,
  Package,
  Palette,
  PartyPopper,
  ScrollText,
  Settings,
  ShieldCheck,
  Sparkles,
  Trophy,
  Users,
  Wind,
} from 'lucide-react';
import type { Tone } from '../tokens/tone';

// The whole set is too heavy, so any other name gets the bell.
const ICONS = new Map<string, LucideIcon>([
  ['bell', Bell],
  ['calendar-check', CalendarCheck],
  ['calendar-days', CalendarDays],
  ['coins', Coins],
  ['door-closed', DoorClosed],
  ['gamepad-2', Gamepad2],
  ['megaphone', Megaphone],
  ['monitor', Monitor],
  ['package', Package],
  ['palette', Palette],
  ['party-popper', PartyPopper],
  ['scroll-text', ScrollText],
  ['settings', Settings],
  ['shield-check', ShieldCheck],
  ['sparkles', Sparkles],
  ['trophy', Trophy],
  ['users', Users],
  ['wind', Wind],
]);

/** The icon and colour that the server asks for, for a notification topic or an audit area. */
export function lookOf(
  { icon, tone }: { icon: string; tone: Tone } = { icon: 'megaphone', tone: 'primary' },
): { Icon: LucideIcon; tone: Tone } {
  return { Icon: ICONS.get(icon) ?? Bell, tone };
}
