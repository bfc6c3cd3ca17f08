import { useHasApp, useHost, useInvalidate, useLeaveGuard, useToast } from '@guildhall/sdk';
import { Card, Grid, SaveBar, Stack, TextField } from '@guildhall/ui';
import { PanelBottom, Scale, Trophy } from 'lucide-react';
import { type ComponentProps, type FormEvent, type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { api } from '../api/api';
import { SplitSection } from '../layout/SplitSection';
import { changesOf, type Draft, problemWith, type Setting } from './settingsDraft';

const LINK = { type: 'url', placeholder: 'https://', spellCheck: false };

export function SettingsForm({ saved }: { saved: Draft }): ReactNode {
  const { club } = useHost();
  const hasPokebot = useHasApp('pokebot');
  const toast = useToast();
  const invalidate = useInvalidate();
  // Only what was edited is held and sent, so another admin's changes to the rest survive.
  const [edits, setEdits] = useState<Partial<Draft>>({});
  const [showsProblems, setShowsProblems] = useState(false);
  const isDirty = Object.keys(edits).length > 0;
  useLeaveGuard(isDirty);

  const save = api.useMutation('patch', '/admin/settings', {
    async onSuccess() {
      await Promise.allSettled([invalidate('/club', '/pokebot/season'), club.refresh()]);
      reset();
      toast.success('Club settings saved');
    },
    onError: (error) => toast.failure(error, 'Failed to save the club settings'),
  });

  function reset(): void {
    setEdits({});
    setShowsProblems(false);
  }

  function field(name: Setting): Omit<ComponentProps<typeof TextField>, 'label'> {
    const { [name]: value = saved[name], ...others } = edits;
    return {
      value,
      autoComplete: 'off',
      readOnly: save.isPending,
      error: showsProblems ? problemWith(name, value) : undefined,
      onChange: ({ target }) =>
        setEdits(target.value === saved[name] ? others : { ...others, [name]: target.value }),
    };
  }

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (Object.entries(edits).some(([name, text]) => problemWith(name, text))) {
      flushSync(() => setShowsProblems(true));
      event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    } else if (isDirty && !save.isPending) {
      save.mutate({ body: changesOf(edits) });
    }
  }

  return (
    <Stack as="form" gap={8} noValidate onSubmit={submit}>
      {hasPokebot && (
        <SplitSection
          title="Season"
          icon={<Trophy />}
          description="Shown on the leaderboard. Both are cleared when you finish the season."
        >
          <Card>
            <Grid min="18rem">
              <TextField
                label="Season name"
                hint="Without one, it goes by its number."
                {...field('season_name')}
              />
              <TextField
                label="End date"
                type="date"
                hint="A countdown only: the season runs until you finish it."
                {...field('season_ends_on')}
              />
            </Grid>
          </Card>
        </SplitSection>
      )}
      <SplitSection
        title="Footer"
        icon={<PanelBottom />}
        description="What you leave empty is left out."
      >
        <Card>
          <Grid min="18rem">
            <TextField label="Community chat link" {...LINK} {...field('community_url')} />
            <TextField label="Games page link" {...LINK} {...field('games_url')} />
            <TextField label="Donation link" {...LINK} {...field('donation_url')} />
            <TextField label="Code repository link" {...LINK} {...field('repository_url')} />
            <TextField label="Made by" {...field('made_by')} />
          </Grid>
        </Card>
      </SplitSection>
      <SplitSection
        title="Terms and privacy"
        icon={<Scale />}
        description="Without a link, the login page leads to the built-in privacy page."
      >
        <Card>
          <TextField label="Terms link" {...LINK} {...field('terms_url')} />
        </Card>
      </SplitSection>
      <SaveBar isDirty={isDirty} isSaving={save.isPending} onReset={reset} />
    </Stack>
  );
}
