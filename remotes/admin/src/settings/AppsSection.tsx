import { Card, Stack } from '@guildhall/ui';
import { type Form, SwitchInput } from '@guildhall/ui/form';
import { Blocks } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/api';
import { SplitSection } from '../layout/SplitSection';
import type { Settings } from './settings';

interface AppsSectionProps {
  form: Form<Settings>;
  apps: Schemas['ClubApp'][];
}

export function AppsSection({ form, apps }: AppsSectionProps): ReactNode {
  const { values } = form;
  return (
    <SplitSection
      id="apps"
      title="Apps"
      icon={<Blocks />}
      description="An app that is off leaves the menus, pages and notifications. Nothing is deleted: it is all there when you turn it on again."
    >
      <Card>
        <Stack gap={3}>
          {apps
            .filter((app) => app.can_turn_off)
            .map(({ name, label, description }) => (
              <SwitchInput
                key={name}
                form={form}
                name={`apps.${name}`}
                label={label}
                description={description}
              />
            ))}
        </Stack>
      </Card>
      {values.apps.pokebot && (
        <Card>
          <SwitchInput
            form={form}
            name="require_partner"
            label="Require a partner"
            description={
              values.require_partner
                ? 'Everyone chooses a Pokémon before they can use the other apps.'
                : 'Only those who open the games are asked to choose a Pokémon.'
            }
          />
        </Card>
      )}
    </SplitSection>
  );
}
