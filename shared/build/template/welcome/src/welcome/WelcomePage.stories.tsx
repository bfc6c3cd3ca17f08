import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { WelcomePage } from './WelcomePage';

const meta = {
  title: 'Starter/WelcomePage',
  component: WelcomePage,
  decorators: [withHost()],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof WelcomePage>;
export default meta;

export const Member: StoryObj<typeof meta> = {};

export const Visitor: StoryObj<typeof meta> = { parameters: { host: { user: null } } };
