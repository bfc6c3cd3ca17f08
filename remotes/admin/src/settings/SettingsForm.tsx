import { ADMIN_TEXT_LIMITS } from '@guildhall/rules/admin/admin';
import { useHost, useInvalidate, useToast } from '@guildhall/sdk';
import { Card, Grid } from '@guildhall/ui';
import { PageForm, TextInput, useForm } from '@guildhall/ui/form';
import { PanelBottom, Scale, Trophy } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useLocation } from 'react-router';
import type { Schemas } from '../api/api';
import { SplitSection } from '../layout/SplitSection';
import { AppsSection } from './AppsSection';
import { LookSection } from './LookSection';
import { findProblems, saveSettings, settingsOf } from './settings';

export function SettingsForm({ view }: { view: Schemas['ClubSettingsView'] }): ReactNode {
  const host = useHost();
  const toast = useToast();
  const invalidate = useInvalidate();
  const form = useForm({
    draft: 'admin.settings',
    saved: settingsOf(view),
    check: findProblems,
    submit: ({ changes }) => saveSettings(changes),
    failure: 'Failed to save the club settings',
    async onSaved() {
      await Promise.allSettled([invalidate('/admin', '/pokebot/season'), host.club.refresh()]);
      toast.success('Club settings saved');
    },
  });
  // The checklist links to sections, which were not there yet when the page opened.
  const { hash } = useLocation();
  useEffect(() => {
    document.getElementById(hash.slice(1))?.scrollIntoView();
  }, [hash]);

  const text = { form, nullable: true, limit: ADMIN_TEXT_LIMITS.name };
  const link = {
    ...text,
    limit: ADMIN_TEXT_LIMITS.link,
    type: 'url',
    placeholder: 'https://',
    spellCheck: false,
  };

  return (
    <PageForm form={form} gap={8}>
      <LookSection form={form} />
      <AppsSection form={form} apps={view.apps} />
      {form.values.apps.pokebot && (
        <SplitSection
          id="season"
          title="Season"
          icon={<Trophy />}
          description="Shown on the leaderboard. Both are cleared when you finish the season."
        >
          <Card>
            <Grid min="18rem">
              <TextInput
                label="Season name"
                hint="Without one, it goes by its number."
                name="season_name"
                {...text}
              />
              <TextInput
                label="End date"
                type="date"
                hint="A countdown only: the season runs until you finish it."
                name="season_ends_on"
                form={form}
                nullable
              />
            </Grid>
          </Card>
        </SplitSection>
      )}
      <SplitSection
        id="footer"
        title="Footer"
        icon={<PanelBottom />}
        description="What you leave empty is left out."
      >
        <Card>
          <Grid min="18rem">
            <TextInput label="Community chat link" name="community_url" {...link} />
            <TextInput label="Games page link" name="games_url" {...link} />
            <TextInput label="Donation link" name="donation_url" {...link} />
            <TextInput label="Code repository link" name="repository_url" {...link} />
            <TextInput label="Made by" name="made_by" {...text} />
          </Grid>
        </Card>
      </SplitSection>
      <SplitSection
        title="Terms and privacy"
        icon={<Scale />}
        description="Without a link, the login page leads to the built-in privacy page."
      >
        <Card>
          <TextInput label="Terms link" name="terms_url" {...link} />
        </Card>
      </SplitSection>
    </PageForm>
  );
}
