import { Crown, Flag, Shield, Wind } from 'lucide-react';

/** How each club role looks wherever it is shown, highest first. */
export const CLUB_ROLES = [
  { role: 'isBoard', label: 'Board Member', shortLabel: 'Board', tone: 'primary', Icon: Crown },
  { role: 'isMod', label: 'Moderator', shortLabel: 'Mod', tone: 'info', Icon: Shield },
  { role: 'isCaptain', label: 'Captain', shortLabel: 'Captain', tone: 'accent', Icon: Flag },
  { role: 'isMember', label: 'Zephyr Member', shortLabel: 'Member', tone: 'success', Icon: Wind },
] as const;
