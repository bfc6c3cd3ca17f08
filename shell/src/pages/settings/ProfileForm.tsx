import { BIO_MAX_LENGTH, findProfileProblems } from '@guildhall/rules/common/profile';
import { useInvalidate, useSession, useSignedInUser, useToast } from '@guildhall/sdk';
import { Card, Grid, Section, TextField } from '@guildhall/ui';
import { PageForm, SwitchInput, TextAreaInput, TextInput, useForm } from '@guildhall/ui/form';
import { Eye, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../platform/api/api';
import type { components } from '../../platform/api/schema.gen';
import { STATUS_MS } from '../account/statusMs';
import { ProfilePreview } from './ProfilePreview';

export function ProfileForm({ saved }: { saved: components['schemas']['Profile'] }): ReactNode {
  const { username } = useSignedInUser();
  const session = useSession();
  const invalidate = useInvalidate();
  const toast = useToast();
  const form = useForm({
    draft: 'profile',
    saved,
    check: findProfileProblems,
    eager: true,
    submit: ({ changes }) => api.client.POST('/user/profile', { body: changes }),
    failure: 'Failed to update profile. Please try again.',
    onSaved() {
      toast.success('Profile updated successfully!', STATUS_MS);
      return Promise.allSettled([invalidate('/user/profile'), session.refresh()]);
    },
  });

  return (
    <PageForm form={form}>
      <Card>
        <Section title="About you" icon={<UserRound />}>
          <Grid min="16rem">
            <TextField
              label="Username"
              hint="Username can't be changed"
              value={username}
              disabled
            />
            <TextInput
              form={form}
              name="nickname"
              label="Nickname"
              hint="Shown in place of your username"
              autoComplete="nickname"
            />
            <TextInput
              form={form}
              name="name"
              label="Name"
              hint="Your real name"
              autoComplete="name"
            />
            <TextInput
              form={form}
              name="email"
              label="Email"
              hint="Only you can see this"
              inputMode="email"
              autoComplete="email"
            />
          </Grid>
          <TextAreaInput form={form} name="bio" label="Bio" rows={3} limit={BIO_MAX_LENGTH} />
        </Section>
      </Card>

      <Card>
        <Section title="What others see" icon={<Eye />}>
          <ProfilePreview profile={form.values} />
          <SwitchInput
            form={form}
            name="showName"
            label="Show Name"
            description="Let other users see your name. The board and moderators always see it."
          />
          <SwitchInput
            form={form}
            name="showBadges"
            label="Show Badges"
            description="Show your club roles when someone opens your profile."
          />
        </Section>
      </Card>
    </PageForm>
  );
}
