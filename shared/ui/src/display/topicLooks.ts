import type { Topic } from '@guildhall/rules/common/notifications';
import { CalendarDays, Gamepad2, type LucideIcon, Megaphone, Monitor, Wind } from 'lucide-react';
import type { Tone } from '../tokens/tone';

/** How each notification topic looks, to those who get it and those who send it. */
export const TOPIC_LOOKS: Record<Topic, { Icon: LucideIcon; tone: Tone }> = {
  general: { Icon: Megaphone, tone: 'primary' },
  zephyr: { Icon: Wind, tone: 'success' },
  events: { Icon: CalendarDays, tone: 'accent' },
  reservations: { Icon: Monitor, tone: 'info' },
  pokebot: { Icon: Gamepad2, tone: 'warning' },
};
