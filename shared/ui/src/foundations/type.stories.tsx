import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Scale } from '../samples/Scale';

interface Specimen {
  text: string;
}

/**
 * One typeface, Nunito. Headings are black, labels bold, and running text regular. Sizes are in
 * `rem`, so they follow the reader's own text size.
 */
const meta: Meta<Specimen> = { title: 'Foundations/Type', args: { text: 'Train, play and win' } };

export default meta;
type Story = StoryObj<Specimen>;

function shownAs(prefix: string, property: 'fontSize' | 'fontWeight' | 'fontFamily'): Story {
  return {
    render: ({ text }) => (
      <Scale prefix={prefix} property={property}>
        {text}
      </Scale>
    ),
  };
}

/** From `2xl` up, sizes grow with the screen. */
export const Sizes = shownAs('text', 'fontSize');

export const Weights = shownAs('weight', 'fontWeight');

/** The fixed-width face is for codes and commands. */
export const Faces = shownAs('font', 'fontFamily');
