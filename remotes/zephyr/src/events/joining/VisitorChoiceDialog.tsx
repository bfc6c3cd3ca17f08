import { isolate } from '@guildhall/rules/common/text';
import { useHasApp, useLoginPath } from '@guildhall/sdk';
import { ButtonLink, Dialog } from '@guildhall/ui';
import { ExternalLink, LogIn } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ClubEvent } from '../../api/types';

interface VisitorChoiceDialogProps {
  event: ClubEvent;
  onClose: () => void;
}

export function VisitorChoiceDialog({ event, onClose }: VisitorChoiceDialogProps): ReactNode {
  const loginPath = useLoginPath();
  const benefits = useHasApp('pokebot')
    ? 'Log in to get on the list, see who else is going and earn XP for your pokebot.'
    : 'Log in to get on the list, and see who else is going.';
  const alternative = "Or skip the account and fill in the event's form.";

  return (
    <Dialog
      size="sm"
      title={`Join ${isolate(event.title)}`}
      description={event.formLink ? `${benefits} ${alternative}` : benefits}
      onClose={onClose}
    >
      <ButtonLink as={Link} to={loginPath} size="lg" icon={<LogIn />} data-autofocus>
        Login to Join
      </ButtonLink>
      {event.formLink && (
        <ButtonLink
          href={event.formLink}
          target="_blank"
          rel="noreferrer"
          variant="secondary"
          size="lg"
          icon={<ExternalLink />}
          onClick={onClose}
        >
          Join Anonymously
        </ButtonLink>
      )}
    </Dialog>
  );
}
