import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { IN_A_FORM, type Sample, useSampleForm } from '../samples/SampleForm';
import { PageForm } from './frames';
import { SwitchInput, TextInput } from './inputs';

/** A form that is the page, such as settings. Its bar appears once there is something to save. */
const meta: Meta<typeof PageForm<Sample>> = {
  ...IN_A_FORM,
  title: 'Editing/PageForm',
  component: PageForm,
  parameters: { docs: { story: { inline: false, height: '20rem' } } },
  args: { gap: 5 },
  render: function Settings(args) {
    const form = useSampleForm();
    return (
      <PageForm {...args} form={form}>
        <TextInput form={form} name="title" label="Title" required />
        <SwitchInput form={form} name="isOpen" label="Open to visitors" />
      </PageForm>
    );
  },
};

export default meta;
type Story = StoryObj<typeof PageForm<Sample>>;

export const Default: Story = {};

export const Edited: Story = {
  play: ({ canvas, userEvent }) => userEvent.click(canvas.getByRole('switch')),
};
