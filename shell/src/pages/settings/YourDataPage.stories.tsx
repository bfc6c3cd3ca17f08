import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { YourDataPage } from './YourDataPage';

/** Deleting asks for the username, typed out. */
export default {
  title: 'Shell/Screens/Your Data',
  component: YourDataPage,
  decorators: [
    withHost({
      path: '/user/settings/data',
      capabilities: ['inbox', 'your-data'],
      api: { 'GET /user/data': { account: { username: 'member' } } },
    }),
  ],
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

export const Default: StoryObj = {};
