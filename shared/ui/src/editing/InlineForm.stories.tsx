import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Button } from '../actions/Button';
import { IN_A_FORM, type Sample, useSampleForm } from '../samples/SampleForm';
import { InlineForm } from './frames';
import { TextInput } from './inputs';

/** A small form among other things, such as one field and Send. It brings its own button. */
const meta: Meta<typeof InlineForm<Sample>> = {
  ...IN_A_FORM,
  title: 'Editing/InlineForm',
  component: InlineForm,
  args: { gap: 3 },
  render: function Rename(args) {
    const form = useSampleForm();
    return (
      <InlineForm {...args} form={form}>
        <TextInput form={form} name="title" label="Title" required />
        <Button type="submit" pending={form.isSaving}>
          Rename
        </Button>
      </InlineForm>
    );
  },
};

export default meta;

export const Default: StoryObj<typeof InlineForm<Sample>> = {};
