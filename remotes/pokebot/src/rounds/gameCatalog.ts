import type { Game } from '@guildhall/rules/pokebot/rounds';
import type { Tone } from '@guildhall/ui';
import { AudioLines, Footprints, type LucideIcon, WholeWord } from 'lucide-react';

interface GameListing {
  path: string;
  subtitle: string;
  tone: Tone;
  Icon: LucideIcon;
}

export const GAME_CATALOG: Record<Game, GameListing> = {
  wordle: {
    path: '/pokebot/wordle',
    subtitle: 'One word, one guess each a day',
    tone: 'success',
    Icon: WholeWord,
  },
  footprint: {
    path: '/pokebot/sentry-duty',
    subtitle: 'Know the visitor by its feet',
    tone: 'primary',
    Icon: Footprints,
  },
  cries: {
    path: '/pokebot/rescue-call',
    subtitle: 'Guess The Pokémon from its sound',
    tone: 'info',
    Icon: AudioLines,
  },
};
