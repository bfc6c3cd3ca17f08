import {
  Bug,
  Circle,
  Cog,
  Droplet,
  Eye,
  Feather,
  Flame,
  Gem,
  Ghost,
  HandFist,
  Leaf,
  type LucideIcon,
  Moon,
  Mountain,
  Skull,
  Snowflake,
  Sparkles,
  Tornado,
  Zap,
} from 'lucide-react';
import type { ReactNode } from 'react';

const icons: Record<string, LucideIcon> = {
  normal: Circle,
  fire: Flame,
  water: Droplet,
  electric: Zap,
  grass: Leaf,
  ice: Snowflake,
  fighting: HandFist,
  poison: Skull,
  ground: Mountain,
  flying: Feather,
  psychic: Eye,
  bug: Bug,
  rock: Gem,
  ghost: Ghost,
  dragon: Tornado,
  dark: Moon,
  steel: Cog,
  fairy: Sparkles,
};

/** A Pokémon type's symbol. It is decorative, so name the type beside it. */
export function TypeIcon({ type }: { type: string }): ReactNode {
  const Icon = icons[type.toLowerCase()] ?? Circle;
  return <Icon size="1.1em" />;
}
