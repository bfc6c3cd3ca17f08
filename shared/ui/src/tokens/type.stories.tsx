import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Scale } from '../samples/Scale';

/** One typeface, Nunito. Headings are black, labels bold, and running text regular. */
const meta = { title: 'Tokens/Type' } satisfies Meta;

export default meta;

/** From `2xl` up, sizes grow with the screen. */
export const Sizes: StoryObj = {
  render: () => (
    <Scale
      prefix="text"
      steps={['xs', 'sm', 'md', 'lg', 'xl', '2xl', '3xl', '4xl']}
      property="fontSize"
    >
      Train, play and win
    </Scale>
  ),
};

export const Weights: StoryObj = {
  render: () => (
    <Scale prefix="weight" steps={['regular', 'medium', 'bold', 'black']} property="fontWeight">
      Train, play and win
    </Scale>
  ),
};
