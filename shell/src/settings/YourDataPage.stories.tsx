import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { YourDataPage } from './YourDataPage';

export default {
  title: 'Shell/Account/YourDataPage',
  component: YourDataPage,
  decorators: [withHost({ api: { 'GET /user/data': { account: { username: 'member' } } } })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

export const Default: StoryObj = {};
