import { POKEMON_TYPES } from '@guildhall/rules/pokebot/pokemonTypes';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Section } from '../layout/Section';
import { Stack } from '../layout/Stack';
import { Swatches } from '../samples/Swatches';
import { tones } from '../samples/tones';

/** Buizel and Pichu share every name. Each swatch has Buizel on its left and Pichu on its right. */
const meta = { title: 'Tokens/Colour' } satisfies Meta;

export default meta;

function colors(...names: string[]): string[] {
  return names.map((name) => `--color-${name}`);
}

export const Surfaces: StoryObj = {
  render: () => (
    <Swatches
      tokens={colors(
        'bg',
        'surface',
        'surface-raised',
        'surface-sunken',
        'border',
        'border-strong',
      )}
    />
  ),
};

export const Text: StoryObj = {
  render: () => <Swatches tokens={colors('text', 'text-muted', 'link', 'focus')} />,
};

/** On a fill write with `on-*`. On anything else use `*-text`, never the fill's own colour. */
export const Tones: StoryObj = {
  render: () => (
    <Stack gap={8}>
      {tones.map((tone) => (
        <Section key={tone} title={tone}>
          <Swatches
            tokens={colors(tone, `on-${tone}`, `${tone}-edge`, `${tone}-soft`, `${tone}-text`)}
          />
        </Section>
      ))}
    </Stack>
  ),
};

/** Each has an `--color-on-*` for its letter. Add a mark, for people who cannot tell them apart. */
export const Guesses: StoryObj = {
  render: () => <Swatches tokens={colors('correct', 'present', 'absent')} />,
};

/** Each has an `--on-type-*` for text. */
export const PokemonTypes: StoryObj = {
  name: 'Pokémon Types',
  render: () => <Swatches tokens={POKEMON_TYPES.map((type) => `--type-${type}`)} />,
};
