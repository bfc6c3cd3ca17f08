import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Section } from '../layout/Section';
import { Stack } from '../layout/Stack';
import { ContrastMatrix, Swatches } from '../samples/colors';
import { tones } from '../samples/tones';

/**
 * Buizel and Pichu share every name. Each swatch has Buizel on its left and Pichu on its right.
 * A fill comes with an `on-*` colour for its text, and shows the contrast between the two.
 */
const meta = { title: 'Foundations/Colour' } satisfies Meta;

export default meta;

/** `border` only decorates. What outlines a control is `border-strong`, which has 3:1. */
export const Surfaces: StoryObj = {
  render: () => <Swatches like={/^--color-(bg|surface|border|shadow|backdrop)/} />,
};

export const Text: StoryObj = { render: () => <Swatches like={/^--color-(text|link|focus)/} /> };

/** On a fill write with `on-*`. On anything else use `*-text`, never the fill's own colour. */
export const Tones: StoryObj = {
  render: () => (
    <Stack gap={8}>
      {tones.map((tone) => (
        <Section key={tone} title={tone}>
          <Swatches like={new RegExp(`^--color-(on-)?${tone}`)} />
        </Section>
      ))}
    </Stack>
  ),
};

/** WCAG 2.2 AA asks 4.5 of text. A test holds every pair here to that, so any of them is safe. */
export const Contrast: StoryObj = {
  render: () => (
    <Stack>
      <ContrastMatrix theme="light" />
      <ContrastMatrix theme="dark" />
    </Stack>
  ),
};

/** Add a mark to each, for people who cannot tell them apart. */
export const Guesses: StoryObj = {
  render: () => <Swatches like={/^--color-(correct|present|absent)/} />,
};

export const PokemonTypes: StoryObj = {
  name: 'Pokémon Types',
  render: () => <Swatches like={/^--type-/} />,
};
