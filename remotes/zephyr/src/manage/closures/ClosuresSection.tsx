import { describeWeek } from '@guildhall/rules/zephyr/wording';
import { useFormDialog } from '@guildhall/sdk';
import { Button, EmptyState, Loaded, lazyDialog, Section, Stack } from '@guildhall/ui';
import { CalendarCheck, CalendarOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import { useRules } from '../../training/rules';
import { ClosureCard } from './ClosureCard';

const CloseDaysDialog = lazyDialog(async () => (await import('./CloseDaysDialog')).CloseDaysDialog);

export function ClosuresSection(): ReactNode {
  const coming = api.useQuery('get', '/zephyr/closures');
  const [isClosing, setClosing] = useFormDialog('zephyr.closure');
  const week = describeWeek(useRules());

  return (
    <Section
      title="Closures"
      description="Days without training."
      actions={
        <Button icon={<CalendarOff />} onClick={() => setClosing(true)}>
          Close Days
        </Button>
      }
    >
      <Loaded query={coming} title="Could not load the closures" level={3} height="7rem">
        {({ closures }) =>
          closures.length === 0 ? (
            <EmptyState level={3} icon={<CalendarCheck />} tone="success" title="No closures ahead">
              {week && `Training is on every ${week}.`}
            </EmptyState>
          ) : (
            <Stack as="ul" gap={3}>
              {closures.map((closure) => (
                <ClosureCard key={closure.id} closure={closure} />
              ))}
            </Stack>
          )
        }
      </Loaded>
      {isClosing && <CloseDaysDialog onClose={() => setClosing(false)} />}
    </Section>
  );
}
