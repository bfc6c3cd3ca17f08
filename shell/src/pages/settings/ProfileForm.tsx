import { BIO_MAX_LENGTH, type ProfileText } from '@guildhall/rules/common/profile';
import { useLeaveGuard, useSignedInUser } from '@guildhall/sdk';
import { Card, Grid, SaveBar, Section, Stack, Switch, TextArea, TextField } from '@guildhall/ui';
import { Eye, UserRound } from 'lucide-react';
import type { ChangeEvent, ReactNode, SyntheticEvent } from 'react';
import { ProfilePreview } from './ProfilePreview';
import { type Profile, useProfileDraft } from './useProfileDraft';

interface TextControl {
  value: string;
  error?: string;
  onChange(event: ChangeEvent<{ value: string }>): void;
}

export function ProfileForm({ saved }: { saved: Profile }): ReactNode {
  const { username } = useSignedInUser();
  const { profile, problems, isDirty, isSaving, edit, reset, save } = useProfileDraft(saved);
  const isValid = Object.keys(problems).length === 0;
  useLeaveGuard(isDirty);

  function text(field: keyof ProfileText): TextControl {
    return {
      value: profile[field] ?? '',
      error: problems[field],
      onChange: (event) => edit({ [field]: event.currentTarget.value }),
    };
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (isDirty && isValid && !isSaving) save();
  }

  return (
    <Stack as="form" gap={5} noValidate onSubmit={submit}>
      <Card>
        <Section title="About you" icon={<UserRound />}>
          <Grid min="16rem">
            <TextField
              label="Username"
              hint="Username can't be changed"
              value={username}
              disabled
            />
            <TextField
              label="Nickname"
              hint="Shown in place of your username"
              autoComplete="nickname"
              {...text('nickname')}
            />
            <TextField label="Name" hint="Your real name" autoComplete="name" {...text('name')} />
            <TextField
              label="Email"
              hint="Only you can see this"
              inputMode="email"
              autoComplete="email"
              {...text('email')}
            />
          </Grid>
          <TextArea label="Bio" rows={3} limit={BIO_MAX_LENGTH} {...text('bio')} />
        </Section>
      </Card>

      <Card>
        <Section title="What others see" icon={<Eye />}>
          <ProfilePreview profile={profile} />
          <Switch
            label="Show Name"
            description="Let other users see your name. The board and moderators always see it."
            checked={profile.showName}
            onChange={(event) => edit({ showName: event.target.checked })}
          />
          <Switch
            label="Show Badges"
            description="Show your club roles when someone opens your profile."
            checked={profile.showBadges}
            onChange={(event) => edit({ showBadges: event.target.checked })}
          />
        </Section>
      </Card>

      <SaveBar
        isDirty={isDirty}
        isSaving={isSaving}
        problem={isValid ? null : 'Please fix the validation errors before submitting'}
        onReset={reset}
      />
    </Stack>
  );
}
