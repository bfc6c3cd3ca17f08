import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import sampleSprite from '../samples/sprite.svg';
import { Sprite } from './Sprite';

/** Pixel art, large and crisp, in a box that is reserved before it loads. */
const meta = {
  title: 'Display/Sprite',
  component: Sprite,
  args: { src: sampleSprite, alt: 'A sprout', size: 192 },
} satisfies Meta<typeof Sprite>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Missing: Story = { args: { src: null } };
