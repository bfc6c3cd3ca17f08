import {
  Armchair,
  AudioLines,
  Calendar,
  ClipboardList,
  Footprints,
  Gamepad2,
  House,
  LayoutDashboard,
  type LucideIcon,
  Monitor,
  Palette,
  Puzzle,
  Settings,
  Shield,
  Sparkles,
  Trophy,
  User,
  WholeWord,
  Wind,
} from 'lucide-react';
import type { ReactNode } from 'react';

const icons = new Map<string | undefined, LucideIcon>([
  ['armchair', Armchair],
  ['audio-lines', AudioLines],
  ['calendar', Calendar],
  ['clipboard-list', ClipboardList],
  ['footprints', Footprints],
  ['gamepad-2', Gamepad2],
  ['house', House],
  ['layout-dashboard', LayoutDashboard],
  ['monitor', Monitor],
  ['palette', Palette],
  ['settings', Settings],
  ['shield', Shield],
  ['sparkles', Sparkles],
  ['trophy', Trophy],
  ['user', User],
  ['whole-word', WholeWord],
  ['wind', Wind],
]);

/** An icon that a `remote.json` names. The whole set is too heavy, so others get a puzzle piece. */
export function NamedIcon({ name, size = 20 }: { name?: string; size?: number }): ReactNode {
  const Icon = icons.get(name) ?? Puzzle;
  return <Icon size={size} />;
}
