import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { withShell } from '../../samples/withShell';
import { YourDataPage } from './YourDataPage';

/** Deleting asks for the username, typed out. */
export default {
  title: 'Shell/Screens/Your Data',
  component: YourDataPage,
  decorators: withShell({
    path: '/user/settings/data',
    capabilities: ['inbox', 'your-data'],
    api: { 'GET /user/data': { account: { username: 'member' } } },
  }),
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

export const Default: StoryObj = {};
