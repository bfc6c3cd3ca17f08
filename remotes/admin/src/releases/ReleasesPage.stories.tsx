import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { answering } from '../samples/answering';
import {
  sampleHalted,
  samplePartial,
  samplePokebot,
  sampleZephyr,
} from '../samples/sampleReleases';
import { withAdmin } from '../samples/withAdmin';
import { ReleasesPage } from './ReleasesPage';

/** A release that cannot go live says why, and one that failed in browsers says how. */
const meta = {
  title: 'Admin/Screens/Releases',
  component: ReleasesPage,
  decorators: withAdmin({ path: '/admin/releases' }),
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ReleasesPage>;
export default meta;

type Story = StoryObj<typeof meta>;

const server = answering('GET /releases');

export const Default: Story = server.answered({ remotes: [samplePokebot, sampleZephyr] });

/** After an upgrade, a pinned release that fails the gate gives way to the bundled build. */
export const PinYielded: Story = server.answered({
  remotes: [
    { ...sampleZephyr, pinned: 'e81f5a7730bc', live: sampleZephyr.bundled, rollbackTo: null },
  ],
});

export const PartialRelease: Story = server.answered({ remotes: [samplePartial] });
export const Halted: Story = server.answered({ remotes: [sampleHalted] });
export const Empty: Story = server.answered({ remotes: [] });
export const Loading: Story = server.loading;
export const Failing: Story = server.failing;
export const Offline: Story = server.offline;
