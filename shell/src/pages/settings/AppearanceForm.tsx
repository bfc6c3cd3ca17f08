import {
  type ThemeSetting,
  useInvalidate,
  useLeaveGuard,
  useTheme,
  useToast,
} from '@guildhall/sdk';
import { RadioCards, SaveBar, Stack } from '@guildhall/ui';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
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

interface AppearanceFormProps {
  /** It has no control, and is saved as it was. */
  accentColor: string;
  onSaved(theme: ThemeSetting): void;
}

export function AppearanceForm({ accentColor, onSaved }: AppearanceFormProps): ReactNode {
  // The navigation bar's toggle saves too, so the theme in use is the saved one.
  const { setting } = useTheme();
  const [choice, setChoice] = useState<ThemeSetting | null>(null);
  const theme = choice ?? setting;
  const isDirty = theme !== setting;
  useLeaveGuard(isDirty);
  const toast = useToast();
  const invalidate = useInvalidate();

  const saving = api.useMutation('post', '/user/preferences', {
    onSuccess(_answer, { body }) {
      if (body.theme) onSaved(body.theme);
      setChoice(null);
      toast.success('Theme preferences updated successfully!', STATUS_MS);
      invalidate('/user/settings');
    },
    onError(error) {
      toast.failure(error, 'Failed to update appearance settings. Please try again.');
    },
  });

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    saving.mutate({ body: { theme, accentColor } });
  }

  return (
    <Stack as="form" gap={5} onSubmit={submit}>
      <RadioCards label="Theme" hideLabel options={options} value={theme} onChange={setChoice} />
      <SaveBar isDirty={isDirty} isSaving={saving.isPending} onReset={() => setChoice(null)} />
    </Stack>
  );
}
