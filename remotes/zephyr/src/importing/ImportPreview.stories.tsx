import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { sampleImport } from '../samples/sampleTerm';
import { ImportPreview } from './ImportPreview';

/** What a file would make, shown as soon as it is chosen. */
const meta = {
  title: 'Zephyr/Import preview',
  component: ImportPreview,
  decorators: [withHost()],
  args: sampleImport,
} satisfies Meta<typeof ImportPreview>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {};

export const WithProblems: Story = {
  args: { problems: [{ row: 4, message: 'The date "15-Jan" has no year.' }] },
};
