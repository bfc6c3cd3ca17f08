import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import type { Schemas } from '../api/api';
import { answering } from '../samples/answering';
import { withAdmin } from '../samples/withAdmin';
import { SetupPage } from './SetupPage';

const open = { path: '/admin/settings', is_done: false, is_skipped: false };
const steps: Schemas['Setup']['steps'] = [
  {
    ...open,
    key: 'logo',
    title: 'Upload your logo',
    description: 'It also becomes the app icon.',
    is_done: true,
  },
  { ...open, key: 'color', title: 'Pick your colour', description: 'Both themes follow it.' },
  {
    ...open,
    key: 'links',
    title: 'Add your links',
    description: 'They go in the footer.',
    is_skipped: true,
  },
  {
    ...open,
    key: 'equipment',
    title: 'Add your equipment',
    description: 'What members can reserve.',
    access: 'board',
  },
];

const meta = {
  title: 'Admin/Screens/Set-up Checklist',
  component: SetupPage,
  decorators: withAdmin({ path: '/admin/setup' }),
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof SetupPage>;
export default meta;

type Story = StoryObj<typeof meta>;

const server = answering('GET /admin/setup');

export const Default: Story = server.answered({ steps });
export const Ready: Story = server.answered({
  steps: steps.map((step) => ({ ...step, is_done: true, is_skipped: false })),
});
export const Loading: Story = server.loading;
export const Failing: Story = server.failing;
export const Offline: Story = server.offline;
