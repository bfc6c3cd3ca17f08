import { ADMIN_TEXT_LIMITS } from '@guildhall/rules/admin/admin';
import { isDay } from '@guildhall/rules/common/calendar';
import { linkProblem } from '@guildhall/rules/common/links';
import { cleanText } from '@guildhall/rules/common/text';
import { useHasApp, useHost, useInvalidate, useToast } from '@guildhall/sdk';
import { Card, Grid } from '@guildhall/ui';
import { PageForm, type Problems, TextInput, useForm } from '@guildhall/ui/form';
import { PanelBottom, Scale, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, type Schemas } from '../api/api';
import { SplitSection } from '../layout/SplitSection';

type Settings = Omit<Schemas['ClubSettingsChange'], 'expected' | 'apps'>;

const LINKS = [
  'community_url',
  'games_url',
  'donation_url',
  'repository_url',
  'terms_url',
] as const;

function settingsOf({ links, season, made_by: madeBy }: Schemas['Club']): Settings {
  return {
    season_name: season.name,
    season_ends_on: season.ends_on,
    community_url: links.community,
    games_url: links.games,
    donation_url: links.donation,
    repository_url: links.repository,
    made_by: madeBy,
    terms_url: links.terms,
  };
}

function findProblems(settings: Settings): Problems<Settings> {
  const endsOn = settings.season_ends_on;
  const problems: Problems<Settings> = {};
  if (endsOn && !isDay(endsOn)) problems.season_ends_on = 'Enter a real date.';
  for (const name of LINKS) {
    const link = cleanText(settings[name] ?? '');
    const problem = link && linkProblem(link);
    if (problem) problems[name] = `A link ${problem}`;
  }
  return problems;
}

export function SettingsForm({ club }: { club: Schemas['Club'] }): ReactNode {
  const host = useHost();
  const hasPokebot = useHasApp('pokebot');
  const toast = useToast();
  const invalidate = useInvalidate();
  const form = useForm({
    draft: 'admin.settings',
    saved: settingsOf(club),
    check: findProblems,
    submit: ({ changes }) => api.client.PATCH('/admin/settings', { body: changes }),
    failure: 'Failed to save the club settings',
    async onSaved() {
      await Promise.allSettled([invalidate('/club', '/pokebot/season'), host.club.refresh()]);
      toast.success('Club settings saved');
    },
  });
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
      {hasPokebot && (
        <SplitSection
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
