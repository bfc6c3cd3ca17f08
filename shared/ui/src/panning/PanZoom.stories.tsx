import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Illustration } from '../illustrations/Illustration';
import { PanZoom } from './PanZoom';

/**
 * A frame round something large, such as a map: drag to pan, and pinch, scroll or press to zoom.
 * Import it from `@guildhall/ui/pan-zoom`. The content brings its own keyboard controls, and calls
 * the handle's `reveal` as its cursor moves.
 */
const meta = {
  title: 'Layout/PanZoom',
  component: PanZoom,
  args: {
    width: 240,
    height: 180,
    maxScale: 12,
    onTap: fn(),
    children: <Illustration name="trophy" />,
  },
} satisfies Meta<typeof PanZoom>;

export default meta;

export const Picture: StoryObj<typeof meta> = {};
