import { findProfileProblems, type ProfileProblems } from '@guildhall/rules/common/profile';
import { useInvalidate, useSession, useToast } from '@guildhall/sdk';
import { useState } from 'react';
import { api } from '../../platform/api/api';
import type { components } from '../../platform/api/schema.gen';
import { STATUS_MS } from '../account/statusMs';

export type Profile = components['schemas']['Profile'];

const FIELDS = ['nickname', 'name', 'email', 'bio', 'showName', 'showBadges'] as const;

interface ProfileDraft {
  profile: Profile;
  problems: ProfileProblems;
  isDirty: boolean;
  isSaving: boolean;
  edit(change: Partial<Profile>): void;
  reset(): void;
  save(): void;
}

/** Holds only the edits, laid over the saved profile, so a refetch never undoes typing. */
export function useProfileDraft(saved: Profile): ProfileDraft {
  const [edits, setEdits] = useState<Partial<Profile>>({});
  const toast = useToast();
  const invalidate = useInvalidate();
  const session = useSession();
  const profile = { ...saved, ...edits };

  const saving = api.useMutation('post', '/user/profile', {
    onSuccess: () => Promise.all([invalidate('/user/profile'), session.refresh()]),
    onError: (error) => toast.failure(error, 'Failed to update profile. Please try again.'),
  });

  function save(): void {
    function onSuccess(): void {
      // What was typed during the save is still unsaved.
      setEdits((current) => (current === edits ? {} : current));
      toast.success('Profile updated successfully!', STATUS_MS);
    }
    saving.mutate({ body: profile }, { onSuccess });
  }

  return {
    profile,
    problems: findProfileProblems(profile),
    isDirty: FIELDS.some((field) => profile[field] !== saved[field]),
    isSaving: saving.isPending,
    edit: (change) => setEdits((current) => ({ ...current, ...change })),
    reset: () => setEdits({}),
    save,
  };
}
