import { refuseAccess } from '@guildhall/rules/common/access';
import { useUser } from '@guildhall/sdk';
import {
  Badge,
  Button,
  Card,
  CardList,
  IconRow,
  Loaded,
  Page,
  Stack,
  Switch,
  type Tone,
  VisuallyHidden,
} from '@guildhall/ui';
import { Check, CircleDashed, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { AdminHeader } from '../layout/AdminHeader';
import checklist from './checklist.svg';
import { SetupProgress } from './SetupProgress';
import { isOpen, type Step, useSetup, useSetupChoice } from './useSetup';

function markOf(step: Step): { icon: ReactNode; tone: Tone } {
  if (step.is_done) return { icon: <Check />, tone: 'success' };
  if (step.is_skipped) return { icon: <Minus />, tone: 'neutral' };
  return { icon: <CircleDashed />, tone: 'primary' };
}

function StepRow({ step, skipped }: { step: Step; skipped: string[] }): ReactNode {
  const user = useUser();
  const { choose, isPending } = useSetupChoice();
  const { key, title, is_done: isDone, is_skipped: isSkipped } = step;
  const refusal = refuseAccess(step.access ?? 'admin', user);
  const toggled = isSkipped ? skipped.filter((each) => each !== key) : [...skipped, key];
  return (
    <li>
      <IconRow
        {...markOf(step)}
        title={refusal ? title : <Link to={step.path}>{title}</Link>}
        end={
          isDone ? (
            <Badge tone="success">Done</Badge>
          ) : (
            <Button
              variant="ghost"
              size="sm"
              pending={isPending}
              onClick={() => choose({ setup_skipped: toggled })}
            >
              {isSkipped ? 'Undo' : 'Skip'}
              <VisuallyHidden>: {title}</VisuallyHidden>
            </Button>
          )
        }
      >
        {isSkipped ? 'Skipped.' : step.description}
        {refusal && isOpen(step) && ` ${refusal.message}`}
      </IconRow>
    </li>
  );
}

function Checklist({ steps }: { steps: Step[] }): ReactNode {
  const isShown = Boolean(useUser()?.isSettingUp);
  const { choose, isPending } = useSetupChoice();
  const skipped = steps.filter((step) => step.is_skipped).map(({ key }) => key);
  return (
    <Stack gap={4}>
      <Card>
        <SetupProgress steps={steps} />
      </Card>
      <CardList aria-label="Steps">
        {steps.map((step) => (
          <StepRow key={step.key} step={step} skipped={skipped} />
        ))}
      </CardList>
      <Card>
        <Switch
          label="Remind the admins"
          description="Shows this list's progress on their home page and dashboard."
          checked={isShown !== isPending}
          onChange={() => choose({ setup_hidden: isShown })}
        />
      </Card>
    </Stack>
  );
}

export function SetupPage(): ReactNode {
  const query = useSetup();
  return (
    <Page>
      <AdminHeader
        art={checklist}
        tone="success"
        title="Set-up Checklist"
        subtitle="Each step ticks itself off. Skip what your club does not need."
      />
      <Loaded query={query} title="Failed to load the checklist" height={[88, 720]}>
        {({ steps }) => <Checklist steps={steps} />}
      </Loaded>
    </Page>
  );
}
