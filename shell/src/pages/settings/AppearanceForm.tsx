import { type ThemeSetting, useClub, useInvalidate, useTheme, useToast } from '@guildhall/sdk';
import { ChoiceInput, PageForm, useForm } from '@guildhall/ui/form';
import type { ReactNode } from 'react';
import { api } from '../../platform/api/api';
import { STATUS_MS } from '../account/statusMs';
import { ThemePreview } from './ThemePreview';

const THEMES = [
  { value: 'light', label: 'Buizel (Light)', description: 'Warm orange, cream and water blue.' },
  { value: 'dark', label: 'Pichu (Dark)', description: 'Charcoal, electric yellow and pink.' },
  { value: 'system', label: 'System Default', description: 'Changes along with your device.' },
] as const;

const options = THEMES.map((theme) => ({
  ...theme,
  preview: <ThemePreview setting={theme.value} />,
}));

const brandedOptions = options.map((option) =>
  option.value === 'system'
    ? option
    : { ...option, description: `The club's colours, on a ${option.value} page.` },
);

interface AppearanceFormProps {
  /** It has no control, and is saved as it was. */
  accentColor: string;
  onSaved(theme: ThemeSetting): void;
}

export function AppearanceForm({ accentColor, onSaved }: AppearanceFormProps): ReactNode {
  // The navigation bar's toggle saves too, so the theme in use is the saved one.
  const { setting } = useTheme();
  const { brandColor } = useClub();
  const toast = useToast();
  const invalidate = useInvalidate();
  const form = useForm({
    draft: 'appearance',
    saved: { theme: setting, accentColor },
    submit: ({ changes }) => api.client.POST('/user/preferences', { body: changes }),
    failure: 'Failed to update appearance settings. Please try again.',
    onSaved(_answer, { theme }) {
      onSaved(theme);
      toast.success('Theme preferences updated successfully!', STATUS_MS);
      void invalidate('/user/settings');
    },
  });

  return (
    <PageForm form={form}>
      <ChoiceInput
        form={form}
        name="theme"
        label="Theme"
        hideLabel
        options={brandColor ? brandedOptions : options}
      />
    </PageForm>
  );
}
