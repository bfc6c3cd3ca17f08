import { failure, offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { samplePokebot, sampleZephyr } from '../samples/sampleReleases';
import { ReleasesPage } from './ReleasesPage';

const meta = {
  title: 'Admin/ReleasesPage',
  component: ReleasesPage,
  decorators: [withHost({ user: { isAdmin: true }, capabilities: ['releases'] })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ReleasesPage>;
export default meta;

type Story = StoryObj<typeof meta>;

function answering(answer: object): Story['parameters'] {
  return { host: { api: { 'GET /releases': answer } } };
}

export const Default: Story = { parameters: answering({ remotes: [samplePokebot, sampleZephyr] }) };

/** After an upgrade, a pinned release that fails the gate gives way to the bundled build. */
export const PinYielded: Story = {
  parameters: answering({
    remotes: [
      { ...sampleZephyr, pinned: 'e81f5a7730bc', live: sampleZephyr.bundled, rollbackTo: null },
    ],
  }),
};

export const Empty: Story = { parameters: answering({ remotes: [] }) };
export const Loading: Story = { parameters: answering(pending) };
export const Failing: Story = { parameters: answering(failure(500, 'Something went wrong.')) };
export const Offline: Story = { parameters: answering(offline) };
