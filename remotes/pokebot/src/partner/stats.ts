import type { StatKey } from '@guildhall/rules/pokebot/partner';
import {
  Heart,
  type LucideIcon,
  Shield,
  ShieldPlus,
  Sword,
  WandSparkles,
  Wind,
} from 'lucide-react';

export const STATS: Record<StatKey, { label: string; Icon: LucideIcon }> = {
  max_hp: { label: 'HP', Icon: Heart },
  attack: { label: 'Attack', Icon: Sword },
  defense: { label: 'Defense', Icon: Shield },
  special_attack: { label: 'Sp. Attack', Icon: WandSparkles },
  special_defense: { label: 'Sp. Defense', Icon: ShieldPlus },
  speed: { label: 'Speed', Icon: Wind },
};
