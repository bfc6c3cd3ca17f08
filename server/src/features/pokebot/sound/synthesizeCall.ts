import type { PokemonType } from '@guildhall/rules/pokebot/pokemonTypes';
import type { Species } from '../data/shapes';
import type { Sound } from './wav';

const SAMPLE_RATE = 22_050;

interface Timbre {
  /** The strength of the first few harmonics. */
  harmonics: number[];
  /** Depth of the vibrato, as a share of the pitch. */
  wobble: number;
  /** Depth of a fast flutter in loudness. */
  growl: number;
  /** Octaves that a note slides over its length. */
  slide: number;
}

const TIMBRES: Record<PokemonType, Timbre> = {
  normal: { harmonics: [1, 0.4, 0.2], wobble: 0.01, growl: 0, slide: 0.15 },
  fire: { harmonics: [1, 0.7, 0.5, 0.4, 0.3], wobble: 0.01, growl: 0.7, slide: 0.35 },
  water: { harmonics: [1, 0.15], wobble: 0.08, growl: 0, slide: 0.6 },
  electric: { harmonics: [1, 0, 0.7, 0, 0.5, 0, 0.4], wobble: 0, growl: 0.9, slide: 0.8 },
  grass: { harmonics: [1, 0, 0.25], wobble: 0.025, growl: 0.1, slide: 0.25 },
  ice: { harmonics: [0.6, 0, 0, 0.7, 0, 0, 0.4], wobble: 0.005, growl: 0, slide: 0 },
  fighting: { harmonics: [1, 0.8, 0.6, 0.3], wobble: 0, growl: 0.25, slide: -0.5 },
  poison: { harmonics: [0.7, 1, 0.3, 0.5], wobble: 0.11, growl: 0.45, slide: -0.2 },
  ground: { harmonics: [1, 0.6, 0.2], wobble: 0.02, growl: 0.8, slide: -0.3 },
  flying: { harmonics: [0.5, 1], wobble: 0.04, growl: 0, slide: 0.9 },
  psychic: { harmonics: [1, 0, 0.5, 0, 0, 0.3], wobble: 0.13, growl: 0, slide: 0.1 },
  bug: { harmonics: [0.5, 0.6, 0.7, 0.6, 0.5, 0.4], wobble: 0.01, growl: 1, slide: 0 },
  rock: { harmonics: [1, 0.3, 0.8, 0.2, 0.5], wobble: 0, growl: 0.6, slide: -0.1 },
  ghost: { harmonics: [1, 0.05, 0.1], wobble: 0.09, growl: 0.15, slide: -0.7 },
  dragon: { harmonics: [1, 0.9, 0.7, 0.6, 0.5, 0.4], wobble: 0.04, growl: 0.5, slide: -0.4 },
  dark: { harmonics: [1, 0, 0.8, 0, 0.4], wobble: 0.03, growl: 0.35, slide: -0.6 },
  steel: { harmonics: [0.7, 0, 0.3, 0, 1, 0, 0.6], wobble: 0, growl: 0.2, slide: 0 },
  fairy: { harmonics: [0.6, 1, 0, 0.4], wobble: 0.05, growl: 0, slide: 0.45 },
};

/** Semitones above the first note. The dex number picks the tune, so look-alikes differ. */
const STEPS = [-5, -3, 2, 4, 7];

/** Heavier is lower, taller is longer, each evolution adds a note, and the types set the timbre. */
export function synthesizeCall(species: Species): Sound {
  const pitch = 620 / Math.max(species.weight, 0.3) ** 0.24;
  const seconds = Math.min(0.5 + 0.55 * Math.sqrt(species.height), 2.4);
  const notes = species.stage + 1;
  const samples = new Float32Array(Math.round(seconds * SAMPLE_RATE));

  let phase = 0;
  for (let index = 0; index < samples.length; index++) {
    const time = index / SAMPLE_RATE;
    const note = Math.floor((index / samples.length) * notes);
    const progress = (index / samples.length) * notes - note;
    const timbre = TIMBRES[note === notes - 1 ? (species.type2 ?? species.type1) : species.type1];
    const step = note === 0 ? 0 : (STEPS[(species.dex + note * 2) % STEPS.length] ?? 0);

    const vibrato = 1 + timbre.wobble * Math.sin(2 * Math.PI * 9 * time);
    const frequency = pitch * 2 ** (step / 12 + timbre.slide * progress) * vibrato;
    phase += (2 * Math.PI * frequency) / SAMPLE_RATE;

    const envelope = Math.min(progress * 12, 1) * Math.min((1 - progress) * 3, 1);
    const flutter = 1 - timbre.growl * Math.sin(Math.PI * 34 * time) ** 2;
    samples[index] = 0.8 * envelope * flutter * toneAt(phase, frequency, timbre);
  }
  return { sampleRate: SAMPLE_RATE, samples };
}

function toneAt(phase: number, frequency: number, { harmonics }: Timbre): number {
  let sum = 0;
  let total = 0;
  harmonics.forEach((strength, index) => {
    const fitsSampleRate = frequency * (index + 1) < SAMPLE_RATE / 2;
    if (fitsSampleRate) sum += strength * Math.sin(phase * (index + 1));
    total += strength;
  });
  return sum / total;
}
