import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { AppearanceForm } from './AppearanceForm';

const meta = {
  title: 'Shell/Account/AppearanceForm',
  component: AppearanceForm,
  decorators: [withHost({ api: { 'POST /user/preferences': { success: true } } })],
  args: { accentColor: 'orange', onSaved: () => {} },
} satisfies Meta<typeof AppearanceForm>;
export default meta;

/** A choice is held until Save. */
export const Themes: StoryObj<typeof meta> = {};
